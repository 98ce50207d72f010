import PlatterCore
import PlatterScene

struct TruncatedTitle: Rule {
  let id = Warning.truncatedTitle.rawValue
  let reason = "people cannot read all of it"

  func findings(in subject: Subject) -> [Finding] {
    subject.layouts.flatMap(\.warnings).filter { $0.rule == id }.map {
      Finding($0.message, fix: $0.hint ?? "shorten it", at: $0.position)
    }
  }
}
