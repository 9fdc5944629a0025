import Runnel

/// The pure half of a view model: from a feature's state to what a view draws, and from what the user does to actions.
///
/// ```swift
/// struct CartPresenter: Presenter {
///   typealias Feature = Cart
///   struct ViewState: Equatable { let total: String; let canPay: Bool }
///   enum Intent { case payTapped }
///
///   func viewState(for state: Cart.State, isLoading: Bool) -> ViewState {
///     ViewState(total: state.total.formatted(), canPay: !isLoading)
///   }
///
///   func action(for intent: Intent) -> Cart.Action { .pay }
/// }
/// ```
public protocol Presenter: Sendable {
  /// The feature that it presents.
  associatedtype Feature: Reducer

  /// All that the view draws, already formatted.
  associatedtype ViewState: Equatable & Sendable

  /// What the user can do in the view. By default, the feature's own actions.
  associatedtype Intent = Feature.Action

  /// Formats the state. It runs after each step that reaches the feature, where the store runs; put costly parts in a
  /// ``Memo``.
  ///
  /// `isLoading` is the store's `activity.isLoading`.
  func viewState(for state: Feature.State, isLoading: Bool) -> ViewState

  /// The action that an intent stands for.
  func action(for intent: Intent) -> Feature.Action
}

extension Presenter where Intent == Feature.Action {
  /// The intent itself.
  public func action(for intent: Intent) -> Feature.Action { intent }
}
