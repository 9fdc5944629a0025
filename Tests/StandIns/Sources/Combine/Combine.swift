// A stand-in for the part of Combine that Runnel uses, written from Apple's documentation.

public protocol Cancellable {
  func cancel()
}

public struct CombineIdentifier: Hashable {
  private let object: ObjectIdentifier

  public init(_ obj: AnyObject) { object = ObjectIdentifier(obj) }
}

public protocol CustomCombineIdentifierConvertible {
  var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
  public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}

public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
  func request(_ demand: Subscribers.Demand)
}

public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
  associatedtype Input
  associatedtype Failure: Error

  func receive(subscription: any Subscription)
  func receive(_ input: Input) -> Subscribers.Demand
  func receive(completion: Subscribers.Completion<Failure>)
}

public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error

  func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

extension Publisher {
  public func subscribe<S: Subscriber>(_ subscriber: S) where S.Input == Output, S.Failure == Failure {
    receive(subscriber: subscriber)
  }
}

public enum Subscribers {
  public enum Completion<Failure: Error> {
    case finished
    case failure(Failure)
  }

  public struct Demand: Equatable, Sendable {
    public let max: Int?

    public static let unlimited: Demand = Demand(max: nil)
    public static let none: Demand = Demand(max: 0)

    public static func max(_ value: Int) -> Demand {
      precondition(value >= 0, "Demand cannot be negative.")
      return Demand(max: value)
    }

    public static func += (left: inout Demand, right: Demand) {
      guard let one = left.max, let other = right.max, one <= Int.max - other else {
        left = .unlimited
        return
      }
      left = .max(one + other)
    }

    public static func -= (left: inout Demand, right: Int) {
      left = Demand(max: left.max.map { Swift.max(0, $0 - right) })
    }

    public static func > (left: Demand, right: Int) -> Bool {
      left.max.map { $0 > right } ?? true
    }
  }
}

public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never

  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  /// There is no `@Published` here, so this one never sends.
  public var objectWillChange: ObservableObjectPublisher { ObservableObjectPublisher() }
}

public final class ObservableObjectPublisher: Publisher {
  public typealias Output = Void
  public typealias Failure = Never

  private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()

  public init() {}

  public func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
    subject.receive(subscriber: subscriber)
  }

  public func send() { subject.send(()) }
}
