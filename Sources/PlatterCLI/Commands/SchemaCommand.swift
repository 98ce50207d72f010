import PlatterCore
import PlatterFiles
import PlatterKit

struct SchemaCommand: Command {
  let name = "schema"
  let summary = "Print the JSON Schema of scene files, for an editor"
  let details = """
    An editor with the YAML language server then completes and checks any scene that starts with \
    the comment '# yaml-language-server: $schema=platter.schema.json'.
    """
  let examples = [Example("platter schema > platter.schema.json", "Save it beside the scenes")]

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    try AtomicFile.write(Array(SceneSchema.json.utf8), to: "-")
    return .success
  }
}
