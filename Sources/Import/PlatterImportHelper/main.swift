import PlatterAppMenus
import PlatterCore
import PlatterSourceReader

// `platter import` runs this program to find the menus in an app's source. It is a separate program
// so that `platter` itself need not load SwiftSyntax. It reads a JSON request from standard input,
// and prints a JSON answer. The request is not an argument, because on Linux Swift cannot find a
// program's arguments when /proc is not mounted.

guard isatty(STDIN_FILENO) == 0, let line = readLine(),
  let request = try? JSONDecoder().decode(ReaderRequest.self, from: Data(line.utf8))
else {
  print("This program is a part of 'platter import'. See 'platter help import'.")
  exit(2)
}

let answer = try JSONEncoder().encode(SourceReader.read(request))
print(String(decoding: answer, as: UTF8.self))
