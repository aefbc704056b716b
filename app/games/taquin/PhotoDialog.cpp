#include "app/games/taquin/PhotoDialog.h"

#include "app/games/taquin/FramingView.h"
#include "app/kit/services/AdultGuard.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/Label.h"
#include "app/photos/PhotoFile.h"
#include "app/photos/PhotoFolder.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/taquin/Taquin.h"
#include "core/revisions/ItemIndex.h"
#include "core/sheets/CleanWord.h"

#include <QAbstractButton>
#include <QFutureWatcher>
#include <QLineEdit>
#include <QSlider>
#include <QtConcurrentRun>

namespace recre::taquin {

void PhotoDialog::openFile(const QString& path, const Options& options, Services& services, QWidget* window)
{
    PhotoFile::checkFormat(path);
    asAdult(services, window, [=, &services] { (new PhotoDialog(path, options, services, window))->open(); });
}

PhotoDialog::PhotoDialog(QString path, const Options& options, Services& services, QWidget* window)
    : Dialog(tr("Ma photo"), tr("Jouer"), window), m_path(std::move(path)), m_options(options),
      m_boards(boardsWith(options)), m_services(services), m_view(new FramingView), m_name(new QLineEdit),
      m_board(new ComboBox), m_zoom(new QSlider(Qt::Horizontal))
{
    auto* row = new QHBoxLayout;
    content()->addLayout(row, 1);
    setSpacing(row, 1);
    row->addWidget(m_view, 5);
    row->addLayout(createFields(), 2);
    setTabOrder(m_view, m_zoom);
    setTabOrder(m_zoom, m_board);
    setTabOrder(m_board, m_name);

    connect(m_board, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_view->setBoard(m_boards.at(index).size); });
    for (const Options& board : m_boards) {
        m_board->addItem(boardName(board));
        if (board.size == options.size && board.difficulty == options.difficulty)
            m_board->setCurrentIndex(m_board->count() - 1);
    }
    m_zoom->setRange(100, qRound(PhotoSquare::maxZoom * 100));
    m_zoom->setSingleStep(10);
    m_zoom->setPageStep(50);
    connect(m_zoom, &QSlider::valueChanged, this, [this](int percent) { m_view->setZoom(percent / 100.0); });
    connect(m_view, &FramingView::zoomChanged, this, [this](qreal zoom) {
        const QSignalBlocker silence(m_zoom);
        m_zoom->setValue(qRound(zoom * 100));
    });
    suggestName();
    resize(QSize(em(59), em(46)).boundedTo(window->size() - QSize(em(2), em(2))));

    readInWorker(
        [](PhotoFile& photo) {
            constexpr QSize largest(1600, 1600);
            const QSize size = photo.size();
            return Reading{size, photo.read(size.scaled(largest, Qt::KeepAspectRatio).boundedTo(size))};
        },
        &PhotoDialog::onPreviewRead);
}

PhotoDialog::~PhotoDialog()
{
    m_cancellation.request();
}

void PhotoDialog::accept()
{
    if (m_isBusy)
        return;
    if (cleanWord(m_name->text()).isEmpty()) {
        showProblem(tr("Donnez un nom à la photo."));
        m_name->setFocus();
        return;
    }
    showProblem({});
    // The square is read from the file again, as the preview lacks the detail that a zoom needs.
    readInWorker(
        [part = m_view->square().pixels()](PhotoFile& photo) {
            return Reading{.jpeg = photo.readAsJpeg(part.size().boundedTo({maxSide, maxSide}), part)};
        },
        &PhotoDialog::onSquareRead);
}

void PhotoDialog::done(int result)
{
    m_cancellation.request();
    Dialog::done(result);
}

QLayout* PhotoDialog::createFields()
{
    auto* column = new QVBoxLayout;
    setSpacing(column, 0.3);
    const auto addField = [column](const QString& name, QWidget* field) {
        field->setAccessibleName(name);
        column->addWidget(new Label(TextRole::Strong, name));
        column->addWidget(field);
        column->addStretch(1);
    };
    column->addWidget(new Label(TextRole::Quiet, tr("Faites glisser le carré sur ce que vous voulez garder.")));
    column->addStretch(1);
    addField(tr("Zoom"), m_zoom);
    addField(tr("Taille"), m_board);
    addField(tr("Nom"), m_name);
    column->addStretch(6);
    return column;
}

void PhotoDialog::suggestName()
{
    m_name->setMaxLength(Deck::maxWordLength);
    if (!PhotoFolder::isAutomaticName(m_path)) {
        m_name->setText(PhotoFolder::wordFor(m_path));
        m_view->setFocus();
        return;
    }
    const QStringList taken = DeckLibrary(decksFolder(m_services)).names();
    for (int number = 1; m_name->text().isEmpty() || taken.contains(m_name->text()); ++number)
        m_name->setText(tr("Ma photo %1").arg(number));
    m_name->setFocus();
    m_name->selectAll();
}

void PhotoDialog::readInWorker(std::function<Reading(PhotoFile&)> work, void (PhotoDialog::*then)(const Reading&))
{
    setBusy(true);
    auto* watcher = new QFutureWatcher<Reading>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, then] {
        watcher->deleteLater();
        if (m_cancellation.isRequested())
            return;
        setBusy(false);
        (this->*then)(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run([path = m_path, cancellation = m_cancellation, work = std::move(work)] {
        try {
            PhotoFile photo(path, cancellation);
            return work(photo);
        } catch (const UserError& error) {
            return Reading{.error = error};
        }
    }));
}

void PhotoDialog::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    setCursor(isBusy ? Qt::BusyCursor : Qt::ArrowCursor);
    for (QAbstractButton* button : buttons()->buttons())
        button->setDisabled(isBusy && buttons()->buttonRole(button) == QDialogButtonBox::AcceptRole);
}

void PhotoDialog::onPreviewRead(const Reading& reading)
{
    if (reading.error) {
        reject();
        m_services.navigator.refuseFile(m_path, *reading.error);
        return;
    }
    m_view->setPhoto(reading.preview, reading.size);
    m_view->setZoom(m_zoom->value() / 100.0);
}

void PhotoDialog::onSquareRead(const Reading& reading)
try {
    if (reading.error)
        throw reading.error->opening(m_path);
    const Deck puzzle = DeckLibrary(decksFolder(m_services)).addPuzzle(m_name->text(), reading.jpeg);
    ItemIndex::noteEdits(m_services.storage);
    Options options = m_boards.at(m_board->currentIndex());
    options.look = m_options.withLook(TileStyle::of(puzzle)).look;
    Dialog::accept();
    m_services.navigator.play(game().setupFor(options));
} catch (const UserError& error) {
    showProblem(error.sentence());
}

} // namespace recre::taquin
