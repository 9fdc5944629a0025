/// One step of a history: something that the user, the server or time does, and how the tasks then resume.
///
/// A failure prints its history as a list of these, to paste into `Explorer.check(replaying:)`.
public struct Move: Hashable, Sendable, CustomStringConvertible {
  enum Kind: Hashable {
    case send(String)
    case event(String)

    /// `skipping` counts older requests of the same name.
    case answer(String, skipping: Int, fails: Bool)
    case wait
    case pause(milliseconds: Int)
  }

  var kind: Kind

  /// The seed of the order in which tasks resume, or 0 for oldest first.
  var order: Int = 0

  /// How many tasks resume before the next move, if not all.
  var taskLimit: Int?

  /// The user takes the action that is described so.
  public static func send(_ action: String) -> Move { Move(kind: .send(action)) }

  /// The outside event of this name happens.
  public static func event(_ name: String) -> Move { Move(kind: .event(name)) }

  /// The server answers the oldest request of this name, after `skipping` others.
  public static func reply(to request: String, skipping: Int = 0) -> Move {
    Move(kind: .answer(request, skipping: skipping, fails: false))
  }

  /// The server fails the oldest request of this name, after `skipping` others.
  public static func fail(_ request: String, skipping: Int = 0) -> Move {
    Move(kind: .answer(request, skipping: skipping, fails: true))
  }

  /// Time passes until the next sleep, debounce or timeout ends.
  public static var wait: Move { Move(kind: .wait) }

  /// This much time passes, or less if a sleep, debounce or timeout ends sooner.
  public static func pause(milliseconds: Int) -> Move {
    Move(kind: .pause(milliseconds: max(0, milliseconds)))
  }

  /// The same move, with the tasks resuming in the order that `seed` gives and not oldest first.
  public func shuffled(_ seed: Int) -> Move {
    Move(kind: kind, order: seed, taskLimit: taskLimit)
  }

  /// The same move, with the next one coming after only `count` tasks have resumed.
  ///
  /// An optimised build may resume its tasks less often, so replay such a move in the configuration that found it.
  public func interrupted(after count: Int) -> Move {
    Move(kind: kind, order: order, taskLimit: max(0, count))
  }

  /// The move as Swift source.
  public var description: String {
    let call: String =
      switch kind {
      case .send(let action): ".send(\(Self.literal(action)))"
      case .event(let name): ".event(\(Self.literal(name)))"
      case .answer(let request, let skipping, let fails):
        (fails ? ".fail(" : ".reply(to: ") + Self.literal(request)
          + (skipping > 0 ? ", skipping: \(skipping))" : ")")
      case .wait: ".wait"
      case .pause(let milliseconds): ".pause(milliseconds: \(milliseconds))"
      }
    return call + (order == 0 ? "" : ".shuffled(\(order))")
      + (taskLimit.map { ".interrupted(after: \($0))" } ?? "")
  }

  /// How far it is from the plainest move of its kind. Shrinking lowers this.
  var complexity: Int {
    let fails: Bool = if case .answer(_, _, true) = kind { true } else { false }
    return (order == 0 ? 0 : 1) + (taskLimit == nil ? 0 : 1) + (fails ? 1 : 0)
  }

  /// Plainer moves that may do as well.
  var simplifications: [Move] {
    var moves: [Move] = [Move(kind: kind), shuffled(0), Move(kind: kind, order: order)]
    if case .answer(let request, let skipping, true) = kind {
      moves.append(
        Move(kind: .answer(request, skipping: skipping, fails: false), order: order, taskLimit: taskLimit))
    }
    return moves.filter { $0 != self }
  }

  /// A string literal, raw where that spares the reader some backslashes.
  private static func literal(_ text: String) -> String {
    let isRawSafe: Bool =
      !text.contains("#") && text.unicodeScalars.allSatisfy { $0.value >= 0x20 && $0.value != 0x7F }
    return text.contains("\"") && isRawSafe && !text.hasPrefix("\"") ? "#\"\(text)\"#" : text.debugDescription
  }
}
