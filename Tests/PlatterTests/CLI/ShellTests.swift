import Testing

struct ShellTests {
  static let offers: [(String, [String])] = [
    ("ren", ["render"]), ("render --sv", ["--svg-text"]), ("render --crop m", ["menu"]),
    ("render --format png,s", ["png,svg"]), ("render my", ["my.yaml"]), ("init tap", ["tapback"]),
  ]

  @Test(arguments: offers + [("render --style = macos2", ["macos26"])])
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
    #expect((result.output, result.errors) == ("_platter\n", ""))
  }

  @Test func colourAndProgressAreOnlyForATerminal() throws {
    let folder = try Workspace(["a.yaml": TinyScene.plain, "b.yaml": TinyScene.warning])
    func onTerminal(_ line: String) throws -> String {
      try folder.run("TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' env \(line)")
        .output
    }
    let command = "platter render . -f json"
    let colored = try onTerminal("NO_COLOR= \(command)")
    #expect(colored.contains("\u{1B}[1;33mwarning:") && colored.contains("] 1/2"))
    let plain = try onTerminal("NO_COLOR=1 \(command)")
    #expect(!plain.contains("\u{1B}[1;") && plain.contains("] 1/2"))
    #expect(try onTerminal("\(command) --quiet").isEmpty)
    #expect(try !folder.run(command).errors.contains("\u{1B}"))
    #expect(try onTerminal("platter render a.yaml -o -").contains("would garble the terminal"))
  }
}
