import Testing

struct ShellTests {
  /// What has been typed after `platter`, and what the shell should offer.
  static let offers: [(String, [String])] = [
    ("ren", ["render"]),
    ("render --sv", ["--svg-text"]),
    ("render --crop m", ["menu"]),
    ("render --format png,s", ["png,svg"]),
    ("render my", ["my.yaml"]),
    ("init tap", ["tapback"]),
  ]

  @Test(arguments: offers + [("render --style = macos1", ["macos15"])])
  func bashCompletes(line: String, expected: [String]) throws {
    let result = try Workspace(["my.yaml": ""]).run(
      """
      set -e; platter completions bash > script; bash -n script; source ./script; set +e
      COMP_WORDS=(platter \(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      _platter; printf '%s\\n' "${COMPREPLY[@]}"
      """)
    #expect(result.lines == expected)
    #expect(result.errors.isEmpty)
  }

  @Test(.enabled(if: Workspace.has("fish")), arguments: offers)
  func fishCompletes(line: String, expected: [String]) throws {
    let result = try Workspace(["my.yaml": ""]).run(
      """
      platter completions fish > script
      HOME=$PWD fish --no-config -c 'source script; complete -C "platter \(line)"' | cut -f 1
      """)
    #expect(result.lines == expected)
  }

  @Test(.enabled(if: Workspace.has("zsh"))) func zshLoadsItsScript() throws {
    let result = try Workspace().run(
      """
      platter completions zsh > script
      zsh -fc 'autoload compinit; compinit -D -u; source ./script; echo $_comps[platter]'
      """)
    #expect(result.output == "_platter\n")
    #expect(result.errors.isEmpty)
  }

  @Test func aHelpersFailureIsSeenWhenTheParentIgnoresItsChildren() throws {
    let folder = try Workspace(["bin/git": "#!/bin/sh\nexit 1\n"])
    let result = try folder.run(
      "chmod +x bin/git; PATH=$PWD/bin:$PATH; trap '' CHLD; exec platter doctor")
    let status = result.lines.first { $0.contains(" git ") }
    #expect(status?.hasPrefix("absent") == true)
  }

  @Test func colourAndProgressAreOnlyForATerminal() throws {
    let folder = try Workspace(["a.yaml": TinyScene.plain, "b.yaml": TinyScene.warning])
    let command = "platter render . -f json"
    let escape = "\u{1B}"

    let colored = try folder.runInTerminal("env NO_COLOR= \(command)")
    #expect(colored.contains(escape + "[1;33mwarning:"))
    #expect(colored.contains("] 1/2"))

    let plain = try folder.runInTerminal("env NO_COLOR=1 \(command)")
    #expect(!plain.contains(escape + "[1;"))
    #expect(plain.contains("] 1/2"))

    #expect(try folder.runInTerminal("\(command) --quiet").isEmpty)
    #expect(try !folder.run(command).errors.contains(escape))
  }

  @Test func aPictureIsNotWrittenToATerminal() throws {
    let folder = try Workspace(["a.yaml": TinyScene.plain])
    let screen = try folder.runInTerminal("platter render a.yaml -o -")
    #expect(screen.contains("would garble the terminal"))
  }
}
