#if canImport(SwiftUI)
  import SwiftUI

  /// What a view talks to: a `Store` or a `ViewModel`. It lets one modifier take either, and needs no conformance from an app.
  @MainActor
  public protocol ViewSource: AnyObject, Sendable {
    /// A store's action, or a view model's intent.
    associatedtype Input

    /// The feature's signal.
    associatedtype Signal: Sendable

    /// Sends an action or an intent.
    @discardableResult func send(_ input: Input) -> Receipt

    /// The signals that have waited for a listener, and then each new one.
    func signals() -> SignalStream<Signal>
  }

  extension Store: ViewSource {}
  extension ViewModel: ViewSource {}

  extension ViewSource {
    /// Sends with an animation. It covers what changes before this returns, and not what effects send later.
    @discardableResult
    public func send(_ input: Input, animation: Animation?) -> Receipt {
      withAnimation(animation) { send(input) }
    }
  }
#endif
