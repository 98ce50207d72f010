import PlatterCore

/// A file that a failure leaves to be looked at.
package struct Artifact: Sendable {
  package enum Role: String, Sendable, CaseIterable {
    case expected, difference, actual
  }

  package let role: Role
  package let path: String

  /// `chat/tapback.png` has `chat/tapback.actual.png`. The difference of two texts is a `.diff`.
  init(_ role: Role, of name: String, in folder: String) {
    let suffix = Paths.fileExtension(of: name)
    let ending = role == .difference && suffix != "png" ? suffix + ".diff" : "\(role).\(suffix)"
    self.role = role
    path = Paths.join(folder, name.dropLast(suffix.count) + ending)
  }
}
