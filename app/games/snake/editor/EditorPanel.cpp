#include "app/games/snake/editor/EditorPanel.h"

#include "app/games/snake/editor/LevelForm.h"
#include "app/games/snake/editor/ToolIcons.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Columns.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/ScrollArea.h"
#include "core/play/Game.h"

namespace recre::snake {

EditorPanel::EditorPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_view(new EditorView(document)), m_problems(new ProblemsPanel),
      m_name(new Label(TextRole::Strong)), m_summary(new Label(TextRole::Quiet)), m_place(new Label(TextRole::Quiet))
{
    auto* shapeRow = new QHBoxLayout;
    m_toolbox = new Toolbox(shapeRow);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    QWidget* board = createBoard(shapeRow);
    row->addWidget(new Columns(board, createSide(), Qt::RightEdge, {.side = 20, .leastMain = 25}));
    setFocusProxy(m_view);

    connect(m_toolbox, &Toolbox::toolChanged, m_view, &EditorView::setTool);
    connect(m_view, &EditorView::cursorMoved, this, &EditorPanel::showCursor);
    connect(m_problems, &ProblemsPanel::cellRequested, m_view, &EditorView::goTo);
    connect(&document, &Document::checked, this, [this] { m_problems->setProblems(m_document.problems()); });
    connect(&document, &Document::settled, this, &EditorPanel::showLevel);
    connect(&document, &Document::opened, m_place, &Label::clear);
}

QWidget* EditorPanel::createBoard(QHBoxLayout* shapeRow)
{
    auto* footRow = new QHBoxLayout;
    const auto addZoom = [this, footRow](const QString& name, Sign sign, void (EditorView::*zoom)()) {
        auto* button =
            new PictureButton(name, [sign](QPainter& painter, const QRectF& rect) { paintSign(painter, rect, sign); });
        connect(button, &Button::clicked, m_view, zoom);
        footRow->addWidget(button);
    };
    m_place->setAlignment(Qt::AlignCenter);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSpacing(shapeRow, 0.35);
    setSpacing(footRow, 0.35);
    shapeRow->addWidget(m_place, 1);
    addZoom(tr("Voir de plus loin"), Sign::ZoomOut, &EditorView::zoomOut);
    addZoom(tr("Tout voir"), Sign::ShowAll, &EditorView::showAll);
    addZoom(tr("Voir de plus près"), Sign::ZoomIn, &EditorView::zoomIn);

    const QString keys = tr("Souris : le clic droit efface, la molette zoome") + '\n' +
                         tr("Clavier : flèches, Espace pose, Maj trace, Suppr efface");
    m_view->setAccessibleDescription(keys);
    auto* board = new Panel;
    setMargins(board->column(), QMarginsF() + 0.8);
    board->column()->addLayout(shapeRow);
    board->column()->addWidget(m_view, 1);
    board->column()->addLayout(footRow);
    footRow->insertWidget(0, new Label(TextRole::Quiet, keys), 1);
    return board;
}

QWidget* EditorPanel::createSide()
{
    auto* settings = new Panel;
    settings->column()->addWidget(m_name);
    settings->column()->addWidget(m_summary);
    settings->add<Button>(tr("Nom, taille, règles…"))
        ->onClick([this] { askForSettings(); })
        ->setObjectName("levelSettings");

    auto* panels = new QWidget;
    auto* column = new QVBoxLayout(panels);
    column->setContentsMargins({});
    setSpacing(column, 0.7);
    for (Panel* panel : std::initializer_list<Panel*>{m_toolbox, m_problems, settings}) {
        setMargins(panel->column(), {1, 0.8, 1, 0.8});
        setSpacing(panel->column(), 0.35);
        column->addWidget(panel);
    }
    column->insertStretch(column->indexOf(settings));

    // The side column scrolls only when a small window has many problems to show.
    return new ScrollArea(panels);
}

void EditorPanel::askForSettings()
{
    auto* dialog = new Dialog(tr("Réglages du niveau"), tr("Appliquer"), this);
    auto* form = new LevelForm(m_document.editableLevel().outline());
    dialog->addScrolling(form);
    dialog->onAction([this, form] { m_document.configure(form->level()); });
    form->setFocus();
    dialog->open();
}

void EditorPanel::showLevel()
{
    const Level& level = m_document.editableLevel().outline();
    QStringList facts{sizeName(level.size)};
    if (level.goal)
        facts << tr("%n points", nullptr, *level.goal);
    facts << (m_document.isSaved() ? tr("enregistré") : tr("à enregistrer"));
    m_name->setText(LevelLibrary::titleOf(level));
    m_summary->setText(facts.join(" · "));
    m_toolbox->setSnakeCount(static_cast<int>(level.snakes.size()));
}

void EditorPanel::showCursor(Cell cell)
{
    const QString place = tr("Colonne %1, ligne %2").arg(cell.x + 1).arg(cell.y + 1);
    m_place->setText(place);
    m_view->setAccessibleDescription(place + ", " + contentsOf(cell));
}

QString EditorPanel::contentsOf(Cell cell) const
{
    const EditableLevel::Square square = m_document.editableLevel()[cell];
    if (const auto seat = m_document.editableLevel().snakeAt(cell))
        return Toolbox::nameOf({.kind = Brush::Kind::Snake, .seat = *seat});
    if (square.hasFood)
        return Toolbox::nameOf({.kind = Brush::Kind::Food, .food = square.food});
    // Indexed by Ground.
    const std::array names{tr("Herbe"), Toolbox::nameOf({Brush::Kind::Wall}), Toolbox::nameOf({Brush::Kind::Ice}),
                           Toolbox::nameOf({Brush::Kind::Portal})};
    return names[static_cast<std::size_t>(square.ground)];
}

} // namespace recre::snake
