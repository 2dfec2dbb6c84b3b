import Foundation

protocol ShelfDelegate: AnyObject {
    func shelfDidChange(_ shelf: Shelf)
    func shelf(_ shelf: Shelf, didFailWith error: Error)
}

final class Shelf {
    static let shared = Shelf(storage: FileStorage(name: "books.json"))

    weak var delegate: ShelfDelegate?
    private(set) var books: [Book] = []
    private let storage: Storage

    init(storage: Storage) {
        self.storage = storage
    }

    func restore() {
        books = (try? storage.load()) ?? []
        delegate?.shelfDidChange(self)
    }

    func add(_ book: Book) {
        books.append(book)
        commit()
    }

    func record(pages: Int, at index: Int) {
        books[index].read(pages: pages)
        commit()
    }

    func removeFinished() {
        books.removeAll { $0.isFinished }
        commit()
    }

    private func commit() {
        do {
            try storage.save(books)
            delegate?.shelfDidChange(self)
        } catch {
            delegate?.shelf(self, didFailWith: error)
        }
    }
}
