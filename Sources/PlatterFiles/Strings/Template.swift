import PlatterCore

/// A format string as Apple's platforms write them: `%@`, `%2$lld`, `%.1f`, `%#@name@`.
struct Template {
  var text: String
  /// For `%#@name@` and the argument that would come next: the text, and the argument it is about.
  var substitution: (_ name: String, _ argument: Int) -> (text: String, argument: Int)? = { _, _ in
    nil
  }

  private struct Specifier {
    /// From 0.
    var argument: Int?
    var padsWithZeros = false
    var width = 0
    var precision: Int?
    var conversion: Unicode.Scalar = "@"
    var name: String?

    /// Reads what follows a `%`. Nil leaves `rest` alone: the sign was only a percent sign.
    init?(_ rest: inout ArraySlice<UInt8>) {
      var bytes = rest
      func take(_ sign: Unicode.Scalar) -> Bool {
        bytes.first?.scalar == sign && bytes.popFirst() != nil
      }
      func number() -> Int? {
        let digits = bytes.prefix(2).prefix { $0.isDigit }
        bytes = bytes.dropFirst(digits.count)
        return Int(String(decoding: digits, as: UTF8.self))
      }
      if let position = number(), position > 0, take("$") {
        argument = position - 1
      } else {
        bytes = rest
      }
      if take("#") {
        guard take("@"), let end = bytes.prefix(200).firstIndex(of: UInt8(ascii: "@")) else {
          return nil
        }
        name = String(decoding: bytes[..<end], as: UTF8.self)
        rest = bytes[(end + 1)...]
        return
      }
      padsWithZeros = take("0")
      width = number() ?? 0
      if take(".") { precision = number() ?? 0 }
      bytes = bytes.dropFirst(bytes.prefix(2).prefix { "lhqzt".utf8.contains($0) }.count)
      guard let letter = bytes.popFirst(), "@sdiuDUfg".utf8.contains(letter) else { return nil }
      conversion = letter.scalar
      rest = bytes
    }

    var isNumber: Bool { conversion != "@" && conversion != "s" }
  }

  /// The argument that the first number in the text stands for.
  var countedArgument: Int? {
    var (rest, next) = (Array(text.utf8)[...], 0)
    while let byte = rest.popFirst() {
      guard byte.scalar == "%" else { continue }
      if rest.first == byte {
        rest.removeFirst()
      } else if let specifier = Specifier(&rest) {
        if specifier.isNumber { return specifier.argument ?? next }
        next += 1
      }
    }
    return nil
  }

  func filled(with arguments: [String], from first: Int = 0) throws(Failure) -> String {
    var (rest, next, result) = (Array(text.utf8)[...], first, [UInt8]())
    var count = 0
    // The caller refuses a text past the limit, so there is no need to finish one.
    while result.count <= Limits.textBytes, let byte = rest.popFirst() {
      guard byte.scalar == "%", let specifier = Specifier(&rest) else {
        if byte.scalar == "%", rest.first == byte { rest.removeFirst() }
        result.append(byte)
        continue
      }
      count += 1
      guard count <= Limits.arguments else {
        throw Failure("\(Names.quoted(text)) is over the limit of \(Limits.arguments) placeholders")
      }
      let index = specifier.argument ?? next
      if specifier.argument == nil { next += 1 }
      guard let name = specifier.name else {
        result += try value(index, of: arguments, as: specifier).utf8
        continue
      }
      guard let (text, argument) = substitution(name, index) else {
        throw Failure("the catalog has no substitution \(Names.quoted(name)) for this text")
      }
      result += try Template(text: text).filled(with: arguments, from: argument).utf8
    }
    return String(decoding: result, as: UTF8.self)
  }

  private func value(_ index: Int, of arguments: [String], as specifier: Specifier) throws(Failure)
    -> String
  {
    guard arguments.indices.contains(index) else {
      throw Failure(
        "\(Names.quoted(text)) needs argument \(index + 1), but 'arguments' has \(arguments.count)")
    }
    guard specifier.isNumber else { return arguments[index] }
    let isWhole = specifier.conversion != "f" && specifier.conversion != "g"
    guard let number = Double(written: arguments[index]), abs(number) < 1e15,
      !isWhole || number == number.rounded()
    else {
      throw Failure(
        "\(Names.quoted(text)) needs a \(isWhole ? "whole " : "")number, not \(Names.quoted(arguments[index]))"
      )
    }
    let places = isWhole ? 0 : min(specifier.precision ?? 6, 6)
    let parts = number.decimal(places: abs(number) < 1e9 ? places : 0).split(separator: ".")
    var digits = parts.joined(separator: ".")
    if specifier.conversion == "f", places > 0 {
      let written = parts.count > 1 ? parts[1].count : 0
      digits += (written == 0 ? "." : "") + String(repeating: "0", count: places - written)
    }
    let pad = specifier.padsWithZeros && number >= 0 ? "0" : " "
    return String(repeating: pad, count: max(0, specifier.width - digits.count)) + digits
  }
}
