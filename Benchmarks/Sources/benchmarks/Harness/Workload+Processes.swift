import Foundation

extension Workload {
  /// For each workload, the median of fresh processes, so that none runs on a heap that another has left in pieces.
  ///
  /// The workloads take turns, so that a slow spell of the machine falls on both sides of a ratio.
  static func measure(_ workloads: [Workload], inProcesses count: Int, iterations: Int?) throws -> [Double?] {
    let rounds: [[Double?]] = try (0..<count).map { _ in
      try workloads.map { try $0.measureInProcess(iterations: iterations) }
    }
    return workloads.indices.map { index in
      let figures: [Double] = rounds.compactMap { $0[index] }.sorted()
      return figures.isEmpty ? nil : figures[figures.count / 2]
    }
  }

  private func measureInProcess(iterations: Int?) throws -> Double? {
    let (process, output): (Process, Pipe) = (Process(), Pipe())
    process.executableURL = Bundle.main.executableURL
    process.arguments = ["--raw", name] + (iterations.map { ["--iterations", "\($0)"] } ?? [])
    process.standardOutput = output
    try process.run()
    let line: Data = try output.fileHandleForReading.readToEnd() ?? Data()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { throw Failure("The process for \(name) failed.") }
    return Double(String(decoding: line.dropLast(), as: UTF8.self))
  }
}
