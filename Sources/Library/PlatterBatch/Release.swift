/// This release of Platter.
package enum Release {
  package static let version = "1.2.0"
}
