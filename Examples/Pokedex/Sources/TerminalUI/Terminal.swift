import CCurses
import Foundation

/// The terminal that the process runs in, through ncurses.
///
/// It waits for input with dispatch sources, so it uses no CPU while idle and leaves the main actor free.
@MainActor
public final class Terminal {
  /// Something that the user or the system did.
  public enum Event: Equatable, Sendable {
    /// A key was pressed.
    case key(Key)
    /// The window may have another size.
    case resized
    /// The process was asked to end by this signal, such as `SIGINT` for Control-C.
    case ended(signal: Int32)
  }

  /// Whether both input and output are a terminal that can move its cursor.
  public static var isAvailable: Bool {
    let type: String = ProcessInfo.processInfo.environment["TERM"] ?? ""
    return isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 && !["", "dumb"].contains(type)
  }

  /// The events, in order, for one reader.
  public let events: AsyncStream<Event>

  private let continuation: AsyncStream<Event>.Continuation
  private var sources: [any DispatchSourceProtocol] = []
  private var decoder: KeyDecoder = KeyDecoder()

  /// Takes over the terminal until ``close()``, or gives `nil` if ncurses does not know its type (`TERM`).
  public init?() {
    // Containers often have no locale set, although their terminal shows UTF-8.
    _ = curses_use_locale("") || curses_use_locale("C.UTF-8") || curses_use_locale("en_US.UTF-8")
    // If ncurses finds this signal at its default it takes it over, and then ignores it during every redraw.
    signal(SIGTSTP, SIG_IGN)
    guard curses_open() else { return nil }
    (events, continuation) = AsyncStream.makeStream()
    cbreak()
    noecho()
    set_escdelay(25)
    Self.prepareColors()

    watchKeys()
    watch(signal: SIGWINCH) { $0.fitWindow() }
    watch(signal: SIGTSTP) { $0.suspend() }
    for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
      watch(signal: number) { $0.continuation.yield(.ended(signal: number)) }
    }
  }

  /// The room that there is now.
  public var size: Screen.Size { Screen.Size(columns: Int(curses_columns()), rows: Int(curses_rows())) }

  /// Gives the terminal back as it was found, and ends ``events``. Call it once, just before the process ends.
  public func close() {
    for source in sources { source.cancel() }
    sources = []
    continuation.finish()
    endwin()
  }

  private func readKeys() {
    // A terminal that has gone away is always readable, and never gives a key.
    guard isatty(STDIN_FILENO) == 1 else {
      continuation.yield(.ended(signal: SIGHUP))
      return
    }
    while case let code = getch(), code != ERR {
      if let key = decoder.key(for: code) { continuation.yield(.key(key)) }
    }
  }

  private func fitWindow() {
    curses_fit_window()
    refresh()
    continuation.yield(.resized)
  }

  private func suspend() {
    endwin()
    raise(SIGSTOP)  // Returns when the shell resumes the process.
    curses_enable_keypad()
    refresh()
    fitWindow()
  }

  private func watchKeys() {
    let source: any DispatchSourceRead = DispatchSource.makeReadSource(
      fileDescriptor: STDIN_FILENO, queue: .main)
    source.setEventHandler { [weak self] in MainActor.assumeIsolated { self?.readKeys() } }
    source.activate()
    sources.append(source)
  }

  private func watch(signal number: Int32, handler: @escaping @MainActor (Terminal) -> Void) {
    signal(number, SIG_IGN)  // Replaces the default action and ncurses's handler. The source still hears it.
    let source: any DispatchSourceSignal = DispatchSource.makeSignalSource(
      signal: number, queue: DispatchQueue(label: "signal"))
    source.setEventHandler { @Sendable [weak self] in
      DispatchQueue.main.async { if let self, !self.sources.isEmpty { handler(self) } }
    }
    // A source begins to listen some time after it is activated, and a signal that came before then would be lost.
    let isListening: DispatchSemaphore = DispatchSemaphore(value: 0)
    source.setRegistrationHandler { @Sendable in isListening.signal() }
    source.activate()
    isListening.wait()
    sources.append(source)
  }
}
