/// For the terminal, test settings and the folders of fonts. It never reaches a picture.
package func environmentVariable(_ name: String) -> String? {
  getenv(name).map { String(cString: $0) }
}
