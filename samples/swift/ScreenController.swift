import UIKit

/// What every screen shares: the shelf, and redrawing when it changes.
class ScreenController: UIViewController, ShelfDelegate {
    let shelf = Shelf.shared

    override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        shelf.delegate = self
        render()
    }

    func render() {}

    func shelfDidChange(_ shelf: Shelf) {
        render()
    }

    func shelf(_ shelf: Shelf, didFailWith error: Error) {
        let alert = UIAlertController(title: "Not saved", message: error.localizedDescription, preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: "OK", style: .cancel))
        present(alert, animated: true)
    }
}
