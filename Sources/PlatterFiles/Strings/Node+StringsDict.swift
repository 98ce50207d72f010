extension Node {
  /// An entry of a `.stringsdict` file as a string catalog would hold it.
  var asLocalization: Node {
    if let devices = self["NSStringDeviceSpecificRuleType"], let pairs = devices.pairs {
      let cases = pairs.map { Pair(key: $0.key, value: $0.value.asLocalization) }
      return devices.replaced(by: .mapping(cases)).wrapped(in: "device").wrapped(in: "variations")
    }
    if let widths = self["NSStringVariableWidthRuleType"]?.pairs {
      return widths.max { Int($0.name) ?? 0 < Int($1.name) ?? 0 }?.value.asLocalization ?? self
    }
    guard let format = self["NSStringLocalizedFormatKey"], let pairs else { return self }
    let variables = pairs.filter { $0.value.pairs != nil }.map {
      Pair(key: $0.key, value: $0.value.pluralForms.wrapped(in: "plural").wrapped(in: "variations"))
    }
    let parts = [
      format.wrapped(in: "value").wrapped(in: "stringUnit"),
      replaced(by: .mapping(variables)).wrapped(in: "substitutions"),
    ]
    return replaced(by: .mapping(parts.flatMap { $0.pairs ?? [] }))
  }

  /// Xcode's template leaves an empty string for each form that a language does not use.
  private var pluralForms: Node {
    replaced(by: .mapping((pairs ?? []).filter { !$0.name.hasPrefix("NS") && $0.value.text != "" }))
  }
}
