import CHEIF
import PlatterCore

/// Reads HEIC and AVIF through libheif, which also turns the image upright.
///
/// The library brings in several video codecs, so it is not linked, but loaded on first use. Each
/// of its functions is therefore looked up by name, and kept in a property.
struct HEIFDecoder: Sendable {
  private typealias Object = OpaquePointer?
  /// Where a function puts the object that it makes.
  private typealias Slot = UnsafeMutablePointer<OpaquePointer?>

  // A context stands for a file.
  private let newContext: @Sendable @convention(c) () -> Object
  private let read: @Sendable @convention(c) (Object, UnsafeRawPointer, Int, Object) -> HEIFStatus
  private let primaryHandle: @Sendable @convention(c) (Object, Slot) -> HEIFStatus
  private let freeContext: @Sendable @convention(c) (Object) -> Void

  // A handle describes an image that is not yet decoded.
  private let statedWidth, statedHeight: @Sendable @convention(c) (Object) -> Int32
  private let isPremultiplied: @Sendable @convention(c) (Object) -> Int32
  private let profileSize: @Sendable @convention(c) (Object) -> Int
  private let copyProfile: @Sendable @convention(c) (Object, UnsafeMutableRawPointer) -> HEIFStatus
  private let codePoints: @Sendable @convention(c) (Object, Slot) -> HEIFStatus
  private let decodeImage:
    @Sendable @convention(c) (Object, Slot, Int32, Int32, Object) -> HEIFStatus
  private let freeHandle, freeCodePoints: @Sendable @convention(c) (Object) -> Void

  // An image holds the decoded samples.
  private let width, height: @Sendable @convention(c) (Object, Int32) -> Int32
  private let plane:
    @Sendable @convention(c) (Object, Int32, UnsafeMutablePointer<Int32>) -> UnsafeRawPointer?
  private let freeImage: @Sendable @convention(c) (Object) -> Void

  // These are values of libheif's enumerations.
  private static let rgb: Int32 = 1
  private static let interleavedRGBA: Int32 = 11
  private static let interleavedChannel: Int32 = 10
  private static let unsupportedFeature: Int32 = 4

  /// The one decoder, or the reason why libheif could not be loaded.
  static let shared = Result { () throws(Failure) in try HEIFDecoder() }

  private init() throws(Failure) {
    let library = try SharedLibrary("libheif", version: 1, from: .libheif)
    let start: @convention(c) (Object) -> HEIFStatus = try library.function("heif_init")
    _ = start(nil)

    newContext = try library.function("heif_context_alloc")
    read = try library.function("heif_context_read_from_memory")
    primaryHandle = try library.function("heif_context_get_primary_image_handle")
    freeContext = try library.function("heif_context_free")

    statedWidth = try library.function("heif_image_handle_get_width")
    statedHeight = try library.function("heif_image_handle_get_height")
    isPremultiplied = try library.function("heif_image_handle_is_premultiplied_alpha")
    profileSize = try library.function("heif_image_handle_get_raw_color_profile_size")
    copyProfile = try library.function("heif_image_handle_get_raw_color_profile")
    codePoints = try library.function("heif_image_handle_get_nclx_color_profile")
    decodeImage = try library.function("heif_decode_image")
    freeHandle = try library.function("heif_image_handle_release")
    freeCodePoints = try library.function("heif_nclx_color_profile_free")

    width = try library.function("heif_image_get_width")
    height = try library.function("heif_image_get_height")
    plane = try library.function("heif_image_get_plane_readonly")
    freeImage = try library.function("heif_image_release")
  }

  /// `format` is what messages call the file: "HEIC" or "AVIF".
  func decode(_ bytes: [UInt8], format: String) throws(Failure) -> Bitmap {
    let context = newContext()
    var handle: Object = nil
    var image: Object = nil
    defer {
      if image != nil { freeImage(image) }
      if handle != nil { freeHandle(handle) }
      freeContext(context)
    }

    try Self.check(read(context, bytes, bytes.count, nil), format: format)
    try Self.check(primaryHandle(context, &handle), format: format)
    let statedSize = Size(Double(statedWidth(handle)), Double(statedHeight(handle)))
    if let reason = Limits.refusal(width: statedSize.width, height: statedSize.height) {
      throw Failure(reason, hint: "use a smaller image")
    }

    let converter = ColorConverter(try profile(of: handle), .rgba8)
    try Self.check(decodeImage(handle, &image, Self.rgb, Self.interleavedRGBA, nil), format: format)
    var bytesPerRow: Int32 = 0
    guard let samples = plane(image, Self.interleavedChannel, &bytesPerRow) else {
      throw .damaged(format, "no pixels")
    }

    let columns = Int(width(image, Self.interleavedChannel))
    let rows = Int(height(image, Self.interleavedChannel))
    let hasPremultipliedSamples = isPremultiplied(handle) != 0
    return try Bitmap(checkingWidth: columns, height: rows) { pixels in
      for y in 0..<rows {
        let source = samples + y * Int(bytesPerRow)
        let target = pixels + y * columns
        if hasPremultipliedSamples {
          Self.unpremultiply(source, to: target, count: columns)
          converter.convert(target, to: target, count: columns)
        } else {
          converter.convert(source, to: target, count: columns)
        }
      }
    }
  }

  /// Divides the colours by their alpha, because a colour profile applies to colours that are not
  /// premultiplied. `Pixel.straight` is meant for a `Bitmap`'s pixels, but works on these samples
  /// too, because both have alpha in the top byte.
  private static func unpremultiply(
    _ samples: UnsafeRawPointer, to result: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    for x in 0..<count {
      result[x] = Pixel.straight(samples.loadUnaligned(fromByteOffset: 4 * x, as: UInt32.self))
    }
  }

  private static func check(_ status: HEIFStatus, format: String) throws(Failure) {
    guard status.code != 0 else { return }

    let reason = status.message.map { String(cString: $0).printable() } ?? "no reason given"
    guard status.code == unsupportedFeature else { throw .damaged(format, reason) }
    throw Failure("libheif cannot read this \(format) (\(reason))", hint: "export it as PNG")
  }

  /// The image's ICC profile, or else a profile made from its code points, which are numbers that
  /// name a standard colour space.
  private func profile(of handle: Object) throws(Failure) -> ColorProfile? {
    var icc = [UInt8](repeating: 0, count: profileSize(handle))
    if !icc.isEmpty, copyProfile(handle, &icc).code == 0 { return ColorProfile(icc: icc) }

    var description: Object = nil
    guard codePoints(handle, &description).code == 0, let description else { return nil }
    defer { freeCodePoints(description) }

    // The file's own matrix and range are ignored, because libheif decodes to full-range RGB.
    let stated = UnsafeRawPointer(description).load(as: HEIFCodePoints.self)
    let rgbMatrix: UInt8 = 0
    let fullRange: UInt8 = 1
    let points = [
      UInt8(clamping: stated.primaries), UInt8(clamping: stated.transfer), rgbMatrix, fullRange,
    ]
    if ColorProfile.isHighDynamicRange(codePoints: points) { throw .highDynamicRange }
    return ColorProfile(codePoints: points)
  }
}
