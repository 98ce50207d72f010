import PlatterCore

/// The page that `platter edit` serves, and the guards around it.
///
/// The page holds the text of the scene and sends it with each request, so the server keeps no
/// unsaved work. Along with the text the page sends what the user did, and gets back the new text
/// and an outline to show. The server does all the parsing, layout and drawing.
package struct Editor: HTTPHandler {
  /// The most bytes that a request's body may have. The largest bodies hold a dropped picture, and
  /// 40 MB leaves room for a screenshot of a 6K display.
  static let uploadLimit = 40 << 20

  /// In hexadecimal digits, which makes 128 random bits.
  private static let tokenLength = 32

  /// Whether libmicrohttpd is installed.
  package static var isSupported: Bool { HTTPServer.isSupported }

  /// The server's address and port, such as `127.0.0.1:8080`.
  private let host: String
  /// A random secret that every request's path must start with.
  private let token: String
  private let api: EditorAPI

  /// Starts the server for a file or a folder, and returns the page's address. With port 0, the
  /// system picks a free port.
  package static func start(at path: String, port: Int) throws(Failure) -> String {
    let api = EditorAPI(folder: try EditedFolder(path))
    let server = try HTTPServer(port: port)
    let digits = (0..<tokenLength).map { _ in String(Int.random(in: 0..<16), radix: 16) }
    let token = digits.joined()

    let editor = Editor(host: "\(HTTPServer.address):\(server.port)", token: token, api: api)
    try server.start(editor)
    return "http://\(editor.host)/\(token)/"
  }

  func refusal(of request: HTTPRequest) -> HTTPResponse? {
    // Another website can make the browser call this port, which the `Origin` header gives away. It
    // can also point its own domain name at 127.0.0.1, which the `Host` header gives away.
    let origin = request.headers["origin"]
    let isOwnOrigin = origin == nil || origin == "http://" + host
    guard request.headers["host"] == host, isOwnOrigin, route(of: request) != nil else {
      return Self.problem(.forbidden, "open the address that 'platter edit' printed")
    }

    guard request.headers["transfer-encoding"] == nil else {
      return Self.problem(.lengthRequired, "a request must state its length")
    }
    let length = Int(request.headers["content-length"] ?? "0")
    guard let length, length <= Self.uploadLimit else {
      return Self.problem(
        .contentTooLarge, "the file is over the limit of \(Self.uploadLimit >> 20) MB")
    }
    return nil
  }

  func response(to request: HTTPRequest) -> HTTPResponse {
    let route = route(of: request) ?? ""
    if request.method == "GET", let file = PageFiles.file(named: route) {
      return Self.response(file.bytes, type: file.type)
    }
    guard request.method == "POST", let call = EditorAPI.Call(rawValue: route) else {
      return Self.problem(.notFound, "there is no such page")
    }

    do {
      let answer = try api.answer(call, to: Packet(request.body))
      return Self.response(answer.bytes, type: Packet.type)
    } catch {
      let answer = Packet(["problems": .array(error.diagnostics.map(\.json))])
      return Self.response(answer.bytes, type: Packet.type, status: .unprocessableContent)
    }
  }

  /// What follows the token in the request's path. Nil if the token is missing or wrong.
  private func route(of request: HTTPRequest) -> String? {
    let prefix = Array("/\(token)/".utf8)
    let path = Array(request.path.utf8)

    // Every byte is compared, so that the time taken does not tell how many were right.
    // `difference` stays 0 only if every pair of bytes is equal.
    var difference: UInt8 = 0
    for (expected, given) in zip(prefix, path) { difference |= expected ^ given }
    guard path.count >= prefix.count, difference == 0 else { return nil }
    return String(decoding: path[prefix.count...], as: UTF8.self)
  }

  private static func problem(_ status: HTTPStatus, _ message: String) -> HTTPResponse {
    response(Array((message + "\n").utf8), type: "text/plain; charset=utf-8", status: status)
  }

  private static func response(_ body: [UInt8], type: String, status: HTTPStatus = .ok)
    -> HTTPResponse
  {
    // The browser may load nothing from another site, and no other site may embed the page.
    let policy = """
      default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
      img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'
      """
    let headers: KeyValuePairs = [
      "Content-Type": type,
      "Content-Security-Policy": policy,
      "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "same-origin",
    ]
    return HTTPResponse(status: status, headers: headers, body: body)
  }
}
