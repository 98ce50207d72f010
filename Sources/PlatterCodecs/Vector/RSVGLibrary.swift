import PlatterCore

/// The functions of librsvg 2.52 or later. It is loaded on first use, because linking it would add
/// about 5 ms to every run and few scenes have an SVG image.
struct RSVGLibrary: Sendable {
  typealias Handle = OpaquePointer
  /// A `GError **`.
  typealias ErrorSlot = UnsafeMutablePointer<UnsafeMutableRawPointer?>
  typealias Output = UnsafeMutableRawPointer?

  let newHandle: @Sendable @convention(c) (UnsafePointer<UInt8>, Int, ErrorSlot) -> Handle?
  let setDPI: @Sendable @convention(c) (Handle, Double) -> Void
  let sizeInPixels: @Sendable @convention(c) (Handle, Output, Output) -> Int32
  /// Whether there is a width, and the width; the same for the height and for the `viewBox`.
  let dimensions:
    @Sendable @convention(c) (Handle, Output, Output, Output, Output, Output, Output) -> Void
  /// Takes a `cairo_t` and the x, y, width and height of the viewport.
  let render:
    @Sendable @convention(c) (Handle, OpaquePointer?, UnsafePointer<Double>, ErrorSlot) -> Int32
  let release: @Sendable @convention(c) (Handle) -> Void
  private let freeError: @Sendable @convention(c) (UnsafeMutableRawPointer) -> Void

  #if canImport(Darwin)
    private static let files = ["", "/opt/homebrew/lib/", "/usr/local/lib/", "/opt/local/lib/"]
      .map { $0 + "librsvg-2.2.dylib" }
    private static let installCommand = "brew install librsvg"
  #else
    private static let files = ["librsvg-2.so.2"]
    private static let installCommand = "sudo apt-get install librsvg2-2"
  #endif

  static let shared = Result { () throws(Failure) in try RSVGLibrary() }

  private init() throws(Failure) {
    let missing = Failure(
      "SVG images need librsvg 2.52 or later, which is not installed",
      hint: "run '\(Self.installCommand)'")
    guard let library = Self.files.lazy.compactMap({ dlopen($0, RTLD_LAZY) }).first else {
      throw missing
    }
    func function<Function>(_ name: String) throws(Failure) -> Function {
      guard let address = dlsym(library, name) else { throw missing }
      return unsafeBitCast(address, to: Function.self)
    }
    newHandle = try function("rsvg_handle_new_from_data")
    setDPI = try function("rsvg_handle_set_dpi")
    sizeInPixels = try function("rsvg_handle_get_intrinsic_size_in_pixels")
    dimensions = try function("rsvg_handle_get_intrinsic_dimensions")
    render = try function("rsvg_handle_render_document")
    release = try function("g_object_unref")
    freeError = try function("g_error_free")
  }

  /// The message of a `GError`, on one line. The error is freed.
  func message(consuming error: UnsafeMutableRawPointer?) -> String {
    guard let error else { return "no reason given" }
    defer { freeError(error) }
    // The message follows a 32-bit domain and a 32-bit code.
    let text = String(cString: error.load(fromByteOffset: 8, as: UnsafePointer<CChar>.self))
    let words = text.unicodeScalars.prefix(200).split {
      $0 == " " || $0.properties.generalCategory == .control
    }
    return words.map { String($0) }.joined(separator: " ")
  }
}
