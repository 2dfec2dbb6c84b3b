import Foundation

struct Book: Codable, Identifiable {
    var id = UUID()
    let title: String
    let pageCount: Int
    var pagesRead = 0

    var isFinished: Bool { pagesRead >= pageCount }

    func progressText() -> String {
        isFinished ? "Finished" : "Page \(pagesRead) of \(pageCount)"
    }

    mutating func read(pages: Int) {
        pagesRead = min(pageCount, pagesRead + pages)
    }
}
