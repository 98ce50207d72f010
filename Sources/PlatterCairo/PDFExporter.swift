import CCairo
import PlatterCore
import PlatterPicture

package enum PDFExporter {
  private final class Sink {
    var bytes: [UInt8] = []
  }

  /// One page with selectable text. The picture is baked.
  package static func export(_ picture: Picture) throws(Failure) -> [UInt8] {
    let sink = Sink()
    let size = picture.viewport.size
    let surface = cairo_pdf_surface_create_for_stream(
      { sink, data, count in
        guard let sink else { return CAIRO_STATUS_WRITE_ERROR }
        Unmanaged<Sink>.fromOpaque(sink).takeUnretainedValue().bytes += UnsafeBufferPointer(
          start: data, count: Int(count))
        return CAIRO_STATUS_SUCCESS
      }, Unmanaged.passUnretained(sink).toOpaque(), size.width, size.height)
    defer { cairo_surface_destroy(surface) }
    // Without a date Cairo writes the time, and the bytes would change at every run.
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z")
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, plain(picture.title))
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_SUBJECT, plain(picture.description))

    let canvas = Canvas(surface: surface, size: size)
    canvas.embeddedFonts = EmbeddedFonts()
    let place = Placement(
      transform: .translation(picture.viewport.origin * -1), visible: canvas.bounds)
    canvas.draw(picture.nodes, place)
    let problem = canvas.problem
    withExtendedLifetime((canvas, sink)) { cairo_surface_finish(surface) }
    let status = cairo_surface_status(surface)
    guard problem == nil, status == CAIRO_STATUS_SUCCESS else {
      let reason = problem ?? String(cString: cairo_status_to_string(status))
      throw Failure("cannot make the PDF: \(reason)")
    }
    return sink.bytes
  }

  /// Without the characters that Cairo refuses.
  private static func plain(_ text: String) -> String {
    String(text.unicodeScalars.filter { $0 >= " " && !$0.properties.isNoncharacterCodePoint })
  }
}
