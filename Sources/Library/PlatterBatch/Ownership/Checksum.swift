import CDeflate
import PlatterCore
import PlatterGraphics

/// The checksums that reveal whether a file has been edited since Platter wrote it. They are stored
/// in the ledger (a record that users keep in each output folder), so the same content must give
/// the same checksum in every release.
package enum Checksum {
  /// Ignores carriage returns, which Git adds to text in some checkouts.
  package static func of(_ bytes: [UInt8]) -> String {
    let pieces = bytes.split(separator: UInt8(ascii: "\r"))
    let crc = pieces.reduce(UInt32(0)) { crcSoFar, piece in
      piece.withUnsafeBytes { libdeflate_crc32(crcSoFar, $0.baseAddress, $0.count) }
    }
    return String(crc, radix: 16)
  }

  /// Depends on the pixels alone, so that a picture does not count as edited after a lossless
  /// optimiser has recompressed it.
  package static func ofPicture(_ file: [UInt8]) -> String {
    guard let bitmap = try? ImageDecoder.decode(file) else { return of(file) }

    let crc = bitmap.pixels.withUnsafeBytes { libdeflate_crc32(0, $0.baseAddress, $0.count) }
    return "\(bitmap.width)x\(bitmap.height)-" + String(crc, radix: 16)
  }
}
