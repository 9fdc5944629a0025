#if canImport(SwiftUI)
  @_exported import RunnelNavigation
  @_exported import RunnelPersistence
#endif
