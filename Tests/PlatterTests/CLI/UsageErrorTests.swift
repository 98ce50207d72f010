import Testing

struct UsageErrorTests {
  /// The arguments, the error and its hint.
  static let table: [(String, String, String?)] = [
    ("rendr", "unknown command 'rendr'", "did you mean 'render'?"),
    ("m.yaml", "unknown command 'm.yaml'", "did you mean 'platter render m.yaml'?"),
    ("--verison", "expected a command, not '--verison'", "did you mean '--version'?"),
    ("help layuot", "unknown command 'layuot'", "did you mean 'layout'?"),
    ("render", "'platter render' needs PATH…", "usage: platter render PATH… [flags]"),
    ("schema x", "unexpected argument 'x'", "usage: platter schema"),
    (
      "render m.yaml --scael=2", "'platter render' has no flag '--scael'", "did you mean '--scale'?"
    ),
    (
      "render m.yaml -output x", "'platter render' has no flag '-output'",
      "did you mean '--output'?"
    ),
    (
      "layout m.yaml --watch", "'platter layout' has no flag '--watch'",
      "'platter help layout' lists its flags"
    ),
    ("render m.yaml -o", "'-o' needs a value", "write -o PATH"),
    ("render m.yaml -o ''", "'-o' needs a value", "write -o PATH"),
    ("render m.yaml --scale --strict", "'--scale' needs a value", "write --scale N"),
    ("render m.yaml --strict=no", "'--strict' takes no value", nil),
    ("render m.yaml --scale nan", "--scale: expected a number from 0.1 to 16, not 'nan'", nil),
    ("render m.yaml --scale -1", "--scale: expected a number from 0.1 to 16, not '-1'", nil),
    ("render m.yaml -j 0", "--jobs: expected a whole number from 1 to 1024, not '0'", nil),
    ("render m.yaml --format png,sgv", "--format: unknown value 'sgv'", "did you mean 'svg'?"),
    (
      "render m.yaml --appearance drak", "--appearance: unknown appearance 'drak'",
      "did you mean 'dark'?"
    ),
    (
      "render m.yaml --shard 3/2", "--shard: '3/2' is not a shard",
      "write I/N with I from 1 to N, such as 2/4"
    ),
    ("render m.yaml --at opne:1", "--at: unknown phase 'opne'", "did you mean 'open'?"),
    (
      "render m.yaml --at 0.1", "--at: '0.1' is not a moment",
      "write a phase and from 0 to 60 seconds, such as open:0.12"
    ),
    ("render - --watch", "--watch cannot watch standard input", nil),
    ("render m.yaml --watch -o -", "--watch needs a file or a folder to write to", nil),
    ("render gone.yaml", "cannot read 'gone.yaml': no such file or directory", nil),
    ("render $'\\e[2J.yaml'", "cannot read '?[2J.yaml': no such file or directory", nil),
    (
      "render empty", "there are no scenes in 'empty'",
      "a scene is a .yaml, .yml or .json file; 'platter init' writes one"
    ),
    (
      "render m.yaml -o m.gif",
      "'m.gif' is not a folder, nor a .png, .jpg, .svg, .pdf or .json file",
      "'platter animate' writes a GIF"
    ),
    ("animate m.yaml", "'-o' is required", "add -o PATH"),
    (
      "animate m.yaml -o m.jpg",
      "'m.jpg' is not a folder, nor a .gif, .png, .mp4, .mov or .webm file",
      "give -o one of those"
    ),
    ("init tapbak", "unknown template 'tapbak'", "did you mean 'tapback'?"),
    (
      "init -o m.yaml", "cannot write 'm.yaml': it already exists",
      "move it away, or write somewhere else"
    ),
    ("list device", "unknown list 'device'", "did you mean 'devices'?"),
    ("completions powershell", "unknown shell 'powershell'", "use bash, zsh or fish"),
  ]

  @Test(arguments: table)
  func saysWhatIsWrong(arguments: String, message: String, hint: String?) throws {
    let folder = try Workspace(["m.yaml": TinyScene.plain, "empty/notes.txt": ""])
    let result = try folder.run("platter \(arguments)")

    let hintLine = hint.map { "  hint: \($0)\n" } ?? ""
    #expect(result.errors == "error: \(message)\n" + hintLine)
    #expect(result.code == 2)
    #expect(result.output.isEmpty)
    #expect(folder.files() == ["empty/notes.txt", "m.yaml"])
    #expect(try folder.text("m.yaml") == TinyScene.plain)
  }
}
