import Foundation
import Testing

/// `pokedex` in a real terminal, on a tmux server that belongs to one test.
struct Tmux {
  /// Runs the app, and then says how it ended and whether the terminal's settings are as they were.
  private static let script = """
    trap : INT; before=$(stty -g); echo "Before the app"
    sh -c 'echo $$ > "$1"; exec "$0" $2' "$0" "$1" "$2"; status=$?
    [ "$(stty -g)" = "$before" ] && echo "Restored with status $status" || echo "Left raw with status $status"; read line
    """

  /// How often to look before giving up. It is not a time, since other tests can keep this one waiting for any time.
  static let patience = 2_000

  private let home: TestHome
  private let folder = URL.temporaryDirectory.appending(path: "pokedex-\(UUID().uuidString.prefix(8))")
  private var pidFile: String { folder.appending(path: "pid").path(percentEncoded: false) }

  static func withApp(
    link: String = "", home: TestHome? = nil, showing first: String = "Username",
    _ body: (Tmux) async throws -> Void
  ) async throws {
    let tmux = Tmux(home: try home ?? TestHome())
    try FileManager.default.createDirectory(at: tmux.folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: tmux.folder) }
    // The server stays in the foreground: on Linux, `Process` would wait for a daemon that a client left behind.
    async let server = tmux.run("-D")
    do {
      var tries = 0
      while try await tmux.attempt(["show-options", "-s"]).status != 0 {
        tries += 1
        try #require(tries < Self.patience)
      }
      try await tmux.run(
        "new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script, Program.pokedex.path, tmux.pidFile,
        link)
      try await tmux.expect(first)
      try await body(tmux)
    } catch {
      Issue.record(error)
    }
    try await tmux.run("kill-server")
    _ = try await server
  }

  @discardableResult
  func run(_ arguments: String...) async throws -> String {
    let result = try await attempt(arguments)
    try #require(result.status == 0, "tmux \(arguments) failed: \(result.output)")
    return result.output
  }

  private func attempt(_ arguments: [String]) async throws -> (status: Int32, output: String) {
    let socket = folder.appending(path: "socket").path(percentEncoded: false)
    return try await #require(Program.tmux).run(
      ["-u", "-f", "/dev/null", "-S", socket] + arguments, home: home)
  }

  func signalApp(_ signal: Int32) throws {
    let text = try String(contentsOfFile: pidFile, encoding: .utf8)
    kill(try #require(pid_t(text.trimmingCharacters(in: .newlines))), signal)
  }

  /// Waits until the terminal shows `text`, and gives all that it shows. `nudge` runs before each look.
  @discardableResult
  func expect(
    _ text: String, sourceLocation: SourceLocation = #_sourceLocation, nudge: () throws -> Void = {}
  ) async throws -> String {
    var screen = ""
    for _ in 0..<Self.patience where !screen.contains(text) {
      try nudge()
      screen = try await run("capture-pane", "-p")
      if !screen.contains(text) { try await Task.sleep(for: .milliseconds(20)) }
    }
    try #require(screen.contains(text), "The terminal shows:\n\(screen)", sourceLocation: sourceLocation)
    return screen
  }
}
