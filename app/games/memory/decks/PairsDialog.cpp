#include "app/games/memory/decks/PairsDialog.h"

#include "app/games/cards/CardPainter.h"
#include "app/games/memory/decks/ListFormatForm.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Columns.h"
#include "app/kit/widgets/Label.h"
#include "core/play/UserError.h"
#include "core/sheets/SheetReader.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QShortcut>

#include <algorithm>

namespace recre::memory {

PairsDialog::PairsDialog(const DeckLibrary::Entry& entry, Services& services, QWidget* parent)
    : DeckDialog(tr("Mes paires"), entry, services, parent),
      m_advice(new Label(
          TextRole::Quiet,
          tr("Tapez une paire par ligne : Entrée passe à la case suivante. Ou collez une liste, avec Ctrl+V."))),
      m_form(new ListFormatForm), m_table(new PairTable), m_preview(new Canvas({16, 6.4})),
      m_count(new Label(TextRole::Strong)), m_undo(new Button(tr("Défaire"), Glyph::Undo)), m_steps(1)
{
    content()->addWidget(m_advice);
    content()->addWidget(m_form);
    content()->addWidget(new Columns(m_table, createSideColumn(), Qt::RightEdge, {.side = 16, .leastMain = 22}), 1);
    addButtons();
    nameField()->installEventFilter(this);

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
    connect(m_table, &PairTable::edited, this, &PairsDialog::onEdited);
    connect(m_form, &ListFormatForm::chosen, this, &PairsDialog::readAgain);
    connect(m_form, &ListFormatForm::eachSheetRequested, this, &PairsDialog::saveEachSheet);
    connect(m_table, &PairTable::pasted, this, &PairsDialog::paste);
    connect(m_table, &PairTable::currentCellChanged, m_preview, qOverload<>(&QWidget::update));
    new QShortcut(QKeySequence::Undo, this, this, [this] { goTo(m_step - 1); });
    new QShortcut(QKeySequence::Redo, this, this, [this] { goTo(m_step + 1); });
    for (const WordPair& pair : entry.deck.pairs)
        m_steps.front().rows.push_back({pair});
    goTo(0);
    suggestName(tr("Mes paires"));
}

void PairsDialog::addList(const ListSource& source)
try {
    const auto end = static_cast<int>(present().rows.size());
    if (end == 0)
        suggestName(QFileInfo(source.fileName).completeBaseName());
    place(source, present().list + 1, end);
    PairList::check(m_table->rows()).requireCount();
} catch (const UserError& error) {
    showProblem(error.sentence());
}

Deck PairsDialog::cards() const
{
    const PairList list = PairList::check(m_table->rows());
    // A faulty row that was typed exists nowhere else, so it blocks saving instead of being dropped silently.
    for (const Flaw& flaw : list.flaws) {
        if (flaw.kind != Flaw::Kind::Repeat && present().rows[flaw.row].list == 0)
            throw UserError(tr("ligne %1, %2 ; corrigez-la ou retirez-la").arg(flaw.row + 1).arg(flaw.cause));
    }
    list.requireCount();
    return {.kind = Deck::Kind::Pairs, .pairs = list.pairs};
}

bool PairsDialog::haveCardsChanged() const
{
    return m_table->rows() != original().pairs;
}

bool PairsDialog::eventFilter(QObject* watched, QEvent* event)
{
    // The focus starts in the name field, so a list pasted there is redirected to the table.
    if (watched != nameField() || event->type() != QEvent::KeyPress ||
        !PairTable::pastesBlock(dynamic_cast<QKeyEvent&>(*event)))
        return DeckDialog::eventFilter(watched, event);
    m_table->setFocus();
    paste();
    return true;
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
    // ResetRole places these buttons apart from « Enregistrer » and « Annuler ».
    buttons()->addButton(open, QDialogButtonBox::ResetRole);
    buttons()->addButton(remove, QDialogButtonBox::ResetRole);
    buttons()->addButton(m_undo->onClick([this] { goTo(m_step - 1); }), QDialogButtonBox::ResetRole);
    m_undo->setCompact(true);
    QWidget* previous = nameField();
    for (QWidget* next : m_form->fields() + QWidgetList{m_table, notesBox()})
        setTabOrder(std::exchange(previous, next), next);
}

void PairsDialog::askForList()
{
    const FileRequest request{
        .title = tr("Ouvrir une liste de paires"),
        .filter = tr("Listes (%1);;Tous les fichiers (*)").arg("*." + sheets::listSuffixes().join(" *."))};
    askForFile(request, this, [this](const QString& path) {
        try {
            addList(ListSource::fromFile(path));
        } catch (const UserError& error) {
            showProblem(error.opening(path).sentence());
        }
    });
}

void PairsDialog::paste()
try {
    const QMimeData& copied = *QApplication::clipboard()->mimeData();
    const int row = m_table->currentRow();
    // A single column pasted beside existing words completes their pairs.
    const bool isBesideWords = m_table->currentColumn() == 1 && row < std::ssize(present().rows);
    const bool isOneCell = !PairTable::isBlockCopied();
    if (const auto column = isBesideWords || isOneCell ? pastedColumn(copied) : std::nullopt)
        m_table->fillColumn(isOneCell ? QStringList{column->join(' ').trimmed()} : *column);
    else
        place(ListSource::fromClipboard(copied), present().list + 1, row);
} catch (const UserError& error) {
    showProblem(PairsDialog::tr("Impossible de coller : %1.").arg(error.cause()));
}

void PairsDialog::saveEachSheet()
try {
    const ListSource& source = *present().source;
    const QString title = source.isPasted() ? nameField()->text() : QFileInfo(source.fileName).completeBaseName();
    std::vector<Deck> decks;
    QStringList details;
    for (const ListReading& reading : ListReading::readEach(source.bytes, source.choices.form)) {
        // The sheet that is shown keeps the choices and the corrections made to it.
        const PairList list = PairList::check(reading.sheet == source.reading.sheet ? m_table->rows() : reading.rows);
        list.requireCount();
        const QString sheetName = reading.sheetNames[reading.sheet];
        decks.push_back({.kind = Deck::Kind::Pairs,
                         .ownName = title.left(Deck::maxWordLength / 2) + " – " + sheetName,
                         .pairs = list.pairs});
        details << tr("%1 : %n paires, comme %2 et %3.", nullptr, static_cast<int>(list.pairs.size()))
                       .arg(sheetName, list.pairs.front().left, list.pairs.front().right);
        if (!list.flaws.empty())
            details.back() += ' ' + tr("%n lignes sont écartées.", nullptr, static_cast<int>(list.flaws.size()));
    }
    saveAll(decks, details);
} catch (const UserError& error) {
    showProblem(error.sentence());
}

void PairsDialog::readAgain(const ListChoices& choices)
try {
    // A key may still reach the hidden form, once its list has been undone.
    if (const auto source = present().source)
        place({source->bytes, source->fileName, choices, source->linesAbove}, present().list, present().listRow);
} catch (const UserError& error) {
    refresh();
    showProblem(error.sentence());
}

void PairsDialog::place(const ListSource& source, int list, int row)
{
    std::vector<PairTable::Row> rows = present().rows;
    const auto first = std::ranges::find(rows, list, &PairTable::Row::list);
    row = first == rows.end() ? row : static_cast<int>(first - rows.begin());
    std::erase_if(rows, [list](const PairTable::Row& old) { return old.list == list; });
    row = std::min(row, static_cast<int>(rows.size()));

    const std::vector<WordPair> pairs = source.rows();
    const auto added = rows.insert(rows.begin() + row, pairs.size(), {});
    std::ranges::transform(pairs, added, [list](const WordPair& pair) { return PairTable::Row{pair, list}; });
    record({std::move(rows), std::make_shared<ListSource>(source), list, row});
    goTo(m_step);
    m_table->setCurrentCell(row, 0, QItemSelectionModel::ClearAndSelect);
}

void PairsDialog::onEdited()
{
    Step step = present();
    step.rows = m_table->contents();
    step.typedCell = m_table->isTyping() ? m_table->currentIndex() : QModelIndex();
    if (step.typedCell.isValid() && step.typedCell == present().typedCell)
        --m_step;
    else if (step.rows == present().rows)
        return;
    record(std::move(step));
    refresh();
}

void PairsDialog::record(Step step)
{
    constexpr int maxSteps = 100;
    m_steps.resize(m_step + 1);
    if (m_steps.size() == maxSteps)
        m_steps.erase(m_steps.begin());
    m_steps.push_back(std::move(step));
    m_step = std::ssize(m_steps) - 1;
}

void PairsDialog::goTo(std::ptrdiff_t step)
{
    if (step < 0 || step >= std::ssize(m_steps))
        return;
    m_step = step;
    m_table->setContents(present().rows);
    refresh();
}

void PairsDialog::refresh()
{
    const PairList list = PairList::check(m_table->rows());
    const ListSource* source = present().source.get();
    m_table->mark(list.flaws);
    m_advice->setHidden(source != nullptr);
    m_form->setVisible(source != nullptr);
    m_undo->setEnabled(m_step > 0);

    QStringList notes;
    const auto isFromAList = [this](const Flaw& flaw) { return present().rows[flaw.row].list > 0; };
    if (const auto marked = std::ranges::count_if(list.flaws, isFromAList); marked > 0) {
        notes << tr("%n lignes sont marquées, dont la ligne %1 : corrigez-les, ou elles seront écartées.", nullptr,
                    static_cast<int>(marked))
                     .arg(std::ranges::find_if(list.flaws, isFromAList)->row + 1);
    }
    if (source != nullptr) {
        const bool isAlone =
            std::ranges::count(present().rows, present().list, &PairTable::Row::list) == std::ssize(present().rows);
        m_form->display(*source, isAlone && original().pairs.empty());
        if (!source->reading.notes.isEmpty())
            notes << (source->isPasted() ? tr("Dans le texte collé :") : tr("Dans « %1 » :").arg(source->fileName)) +
                         '\n' + source->reading.notes.join("\n\n");
    }
    if (const QString note = list.lookalikeNote(); !note.isEmpty())
        notes << note;
    m_count->setText(list.pairs.empty() ? tr("Aucune paire")
                                        : tr("%n paires", nullptr, static_cast<int>(list.pairs.size())));
    showNotes(notes, "\n\n");
    showProblem({});
    m_preview->update();
}

} // namespace recre::memory
