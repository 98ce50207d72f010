import CCairo
import PlatterCore
import PlatterPicture

/// Writes pictures as a PDF whose text can be selected. The pictures must come from
/// `Rasterizer.baked`, which puts images in place of blurs and other effects.
package enum PDFExporter {
  package struct Page {
    var picture: Picture
    /// The titles of the bookmarks that lead to the page.
    var bookmarks: [String]

    package init(_ picture: Picture, bookmarks: [String] = []) {
      self.picture = picture
      self.bookmarks = bookmarks
    }
  }

  /// Gathers the bytes that Cairo writes.
  private final class Sink {
    var bytes: [UInt8] = []
  }

  /// Without a date Cairo would write the current time, and the bytes would change at every run.
  private static let creationDate = "2000-01-01T00:00:00Z"

  package static func export(_ picture: Picture) throws(Failure) -> [UInt8] {
    try export(pages: [Page(picture)])
  }

  /// The first page gives the file its title, its description and the size of all its pages.
  package static func export(pages: [Page]) throws(Failure) -> [UInt8] {
    guard let first = pages.first?.picture else { throw Failure("the PDF has no pages") }

    let sink = Sink()
    let surface = surface(size: first.viewport.size, writingTo: sink)
    defer { cairo_surface_destroy(surface) }
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, creationDate)
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, sanitized(first.title))
    cairo_pdf_surface_set_metadata(
      surface, CAIRO_PDF_METADATA_SUBJECT, sanitized(first.description))

    let resources = PDFResources()
    let canvas = Canvas(surface: surface, size: first.viewport.size)
    canvas.pdf = resources
    for (index, page) in pages.enumerated() {
      if index > 0 { cairo_surface_show_page(surface) }

      let toPage = Transform.translation(page.picture.viewport.origin * -1)
      canvas.draw(page.picture.nodes, Placement(transform: toPage, visible: canvas.bounds))
      for title in page.bookmarks { addBookmark(title, toPage: index + 1, of: surface) }
    }

    // Cairo writes the file only now, and needs the canvas's fonts and images to do so.
    let problem = canvas.problem
    withExtendedLifetime((canvas, sink)) { cairo_surface_finish(surface) }
    if let problem { throw problem }

    let status = cairo_surface_status(surface)
    guard status == CAIRO_STATUS_SUCCESS else {
      throw Failure("cannot make the PDF: \(String(cString: cairo_status_to_string(status)))")
    }
    // Cairo was given small stand-ins for the large images. The update puts in the real images.
    return try resources.standIns.update.applied(to: sink.bytes)
  }

  private static func surface(size: Size, writingTo sink: Sink) -> OpaquePointer? {
    // A C callback can capture nothing, so Cairo passes it the sink's address at each call.
    let write: cairo_write_func_t = { sink, data, count in
      guard let sink else { return CAIRO_STATUS_WRITE_ERROR }

      let bytes = UnsafeBufferPointer(start: data, count: Int(count))
      Unmanaged<Sink>.fromOpaque(sink).takeUnretainedValue().bytes += bytes
      return CAIRO_STATUS_SUCCESS
    }
    let handle = Unmanaged.passUnretained(sink).toOpaque()
    return cairo_pdf_surface_create_for_stream(write, handle, size.width, size.height)
  }

  private static func addBookmark(_ title: String, toPage number: Int, of surface: OpaquePointer?) {
    let target = "page=\(number) pos=[0 0]"
    let noFlags = cairo_pdf_outline_flags_t(0)
    cairo_pdf_surface_add_outline(
      surface, CAIRO_PDF_OUTLINE_ROOT, sanitized(title), target, noFlags)
  }

  /// The text without control characters and noncharacters, which Cairo refuses.
  private static func sanitized(_ text: String) -> String {
    let allowed = text.unicodeScalars.filter { scalar in
      scalar >= " " && !scalar.properties.isNoncharacterCodePoint
    }
    return String(allowed)
  }
}
