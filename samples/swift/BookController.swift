import UIKit

final class BookController: ScreenController {
    @IBOutlet private var progressLabel: UILabel!
    private var index = 0

    func open(bookAt index: Int) {
        self.index = index
    }

    override func render() {
        progressLabel.text = shelf.books[index].progressText()
    }

    @IBAction private func readTapped(_ sender: UIButton) {
        shelf.record(pages: 10, at: index)
    }
}
