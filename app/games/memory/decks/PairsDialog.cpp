#include "app/games/memory/decks/PairsDialog.h"

#include "app/games/memory/CardPainter.h"
#include "app/games/memory/decks/PairTable.h"
#include "app/games/memory/decks/PastedCells.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Columns.h"
#include "app/kit/widgets/Label.h"
#include "core/play/Refusal.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace recre::memory {

PairsDialog::PairsDialog(const DeckLibrary::Entry& entry, Services& services, QWidget* parent)
    : DeckDialog(tr("Mes paires"), entry, services, parent), m_table(new PairTable), m_preview(new Canvas({16, 6.4})),
      m_count(new Label(TextRole::Strong))
{
    content()->addWidget(new Label(
        TextRole::Quiet,
        tr("Tapez une paire par ligne : Entrée passe à la case suivante. Ou collez deux colonnes d’un tableur.")));
    content()->addWidget(new Columns(m_table, createSideColumn(), Qt::RightEdge, {.side = 16, .leastMain = 22}), 1);
    addButtons();

    m_preview->setDrawing([this](QPainter& painter, const QRectF& rect) {
        // A cell may hold far more than a card, until saving refuses it.
        const auto face = [](const QString& word) {
            return Face{.kind = Face::Kind::Text, .text = word.left(Deck::maxWordLength)};
        };
        const auto [left, right] = m_table->pairAt(m_table->currentRow());
        const QRectF half(rect.topLeft(), QSizeF(rect.width() / 2, rect.height()));
        paintCardFace(painter, half, face(left));
        paintCardFace(painter, half.translated(half.width(), 0), face(right));
    });
    connect(m_table, &PairTable::edited, this, &PairsDialog::refresh);
    connect(m_table, &PairTable::blockPasted, this, &PairsDialog::paste);
    connect(m_table, &PairTable::currentCellChanged, m_preview, qOverload<>(&QWidget::update));
    m_table->insertPairs(0, entry.deck.pairs);
    suggestName(tr("Mes paires"));
}

void PairsDialog::addList(const PairList& list, const QFileInfo& file)
{
    const auto end = static_cast<int>(m_table->rows().size());
    if (end == 0)
        suggestName(file.completeBaseName());
    m_readerNotes = list.notes;
    if (!m_readerNotes.isEmpty())
        m_readerNotes.prepend(tr("Dans « %1 » :").arg(file.fileName()));
    m_table->insertPairs(end, list.pairs);
}

Deck PairsDialog::cards() const
{
    return {.kind = Deck::Kind::Pairs, .pairs = checkPairs(m_table->rows()).pairs};
}

bool PairsDialog::haveCardsChanged() const
{
    return m_table->rows() != original().pairs;
}

void PairsDialog::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && event->modifiers().testFlag(Qt::ControlModifier))
        accept();
    else if (isEnter(*event) && focusWidget() == nameField() && m_table->rows().empty())
        m_table->setFocus();
    else
        DeckDialog::keyPressEvent(event);
}

QWidget* PairsDialog::createSideColumn()
{
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_preview);
    column->addWidget(m_count);
    column->addWidget(notesBox(), 1);
    column->addStretch();
    m_count->setAlignment(Qt::AlignCenter);
    return side;
}

void PairsDialog::addButtons()
{
    auto* open = (new Button(tr("Ouvrir une liste…")))->onClick([this] { askForList(); });
    auto* remove = (new Button(tr("Retirer la ligne")))->onClick([this] { m_table->removeSelectedRows(); });
    shortenIfNarrow(open, tr("Ouvrir…"));
    shortenIfNarrow(remove, tr("Retirer"));
    // The role that is set apart from « Enregistrer » and « Annuler ».
    buttons()->addButton(open, QDialogButtonBox::ResetRole);
    buttons()->addButton(remove, QDialogButtonBox::ResetRole);
    setTabOrder(nameField(), m_table);
    setTabOrder(m_table, notesBox());
}

void PairsDialog::askForList()
{
    const FileRequest request{.title = tr("Ouvrir une liste de paires"),
                              .filter = tr("Listes (*.csv *.tsv *.txt);;Tous les fichiers (*)")};
    askForFile(request, this, [this](const QString& path) {
        try {
            addList(readPairListFile(path), QFileInfo(path));
        } catch (const Refusal& refusal) {
            showProblem(refusal.opening(path).sentence());
        }
    });
}

void PairsDialog::paste(const QString& text)
try {
    const auto [list, hasOneColumn] = PastedCells::read(text);
    m_readerNotes = list.notes;
    if (!m_readerNotes.isEmpty())
        m_readerNotes.prepend(tr("Dans le texte collé :"));
    if (!hasOneColumn) {
        m_table->insertPairs(m_table->currentRow(), list.pairs);
        return;
    }
    QStringList words;
    for (const WordPair& pair : list.pairs)
        words << pair.left;
    m_table->fillColumn(words);
} catch (const Refusal& refusal) {
    showProblem(PairsDialog::tr("Impossible de coller : %1.").arg(refusal.cause()));
}

void PairsDialog::refresh()
{
    const std::vector<WordPair> rows = m_table->rows();
    QStringList notes = m_readerNotes;
    auto count =
        std::ranges::count_if(rows, [](const WordPair& pair) { return !pair.left.isEmpty() && !pair.right.isEmpty(); });
    try {
        const PairList checked = checkPairs(rows);
        count = std::ssize(checked.pairs);
        notes = checked.notes + notes;
    } catch (const Refusal&) {
        // Usual while a row is being typed. Saving tells the cause.
    }
    m_count->setText(count == 0 ? tr("Aucune paire") : tr("%n paires", nullptr, static_cast<int>(count)));
    showNotes(notes);
    showProblem({});
    m_preview->update();
}

} // namespace recre::memory
