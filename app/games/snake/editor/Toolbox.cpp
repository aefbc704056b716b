#include "app/games/snake/editor/Toolbox.h"

#include "app/games/snake/editor/ToolIcons.h"
#include "app/kit/theme/EmSizes.h"
#include "core/games/snake/World.h"
#include "core/games/snake/level/Soundness.h"

#include <QShortcut>

namespace recre::snake {

Toolbox::Toolbox(QHBoxLayout* shapeRow, QWidget* parent)
    : Panel(parent), m_name(new Label(TextRole::Strong)), m_use(new Label(TextRole::Quiet))
{
    addShapes(shapeRow);
    auto* gap = new QWidget;
    setFixedEms(gap, {0.45, 0});
    shapeRow->addWidget(gap);
    addMirrors(shapeRow);
    addBrushes();
    // Always two lines high, so that what lies below does not jump.
    m_use->setMinimumHeight(2 * m_use->fontMetrics().lineSpacing());
    m_use->setAlignment(Qt::AlignTop);
    column()->addWidget(m_name);
    column()->addWidget(m_use);
    m_shapes.buttons().constFirst()->setChecked(true);
    m_brushes.buttons().constFirst()->setChecked(true);
}

void Toolbox::setSnakeCount(int count)
{
    if (m_tool.brush.kind == Brush::Kind::Snake && m_tool.brush.seat > count)
        m_snakes[count]->setChecked(true);
    for (int seat = 0; seat < maxSnakes; ++seat)
        m_snakes[seat]->setEnabled(seat <= count);
}

Toolbox::Caption Toolbox::captionOf(Brush brush)
{
    switch (brush.kind) {
    case Brush::Kind::Wall:
        return {tr("Mur"), tr("M", "key for walls"), tr("Le serpent ne doit pas le heurter.")};
    case Brush::Kind::Ice:
        return {tr("Glace"), tr("G", "key for ice"), tr("Le serpent y glisse sans pouvoir tourner.")};
    case Brush::Kind::Food:
        return captionOf(brush.food);
    case Brush::Kind::Portal:
        return {tr("Portail"), tr("P", "key for portals"), tr("Cliquez sur l’entrée, puis sur la sortie.")};
    case Brush::Kind::Snake:
        return {tr("Serpent %1").arg(brush.seat + 1), tr("S", "key for snakes"),
                tr("Glissez de la queue à la tête. Un clic sur la tête la tourne.")};
    case Brush::Kind::Eraser:
        break;
    }
    return {tr("Gomme"), tr("E", "key for the eraser"), tr("Le bouton droit de la souris efface aussi.")};
}

Toolbox::Caption Toolbox::captionOf(FoodKind kind)
{
    const QString key = tr("N", "key for food");
    switch (kind) {
    case FoodKind::Golden:
        return {tr("Étoile"), key, tr("Vaut %n points.", nullptr, pointsOf(FoodKind::Golden))};
    case FoodKind::Shrinking:
        return {tr("Ciseaux"), key, tr("Raccourcissent le serpent.")};
    case FoodKind::Slowing:
        return {tr("Sablier"), key, tr("Ralentit le serpent un moment.")};
    case FoodKind::Digging:
        return {tr("Pelle"), key, tr("Fait passer sous tout pendant %n pas.", nullptr, World::digSteps)};
    case FoodKind::Apple:
        break;
    }
    return {tr("Pomme"), key, tr("Vaut un point, puis repousse ailleurs.")};
}

void Toolbox::addBrushes()
{
    std::array<std::vector<Brush>, 3> rows;
    rows[0] = {{Brush::Kind::Wall}, {Brush::Kind::Ice}, {Brush::Kind::Portal}, {Brush::Kind::Eraser}};
    for (const FoodKind kind : allFoodKinds)
        rows[1].push_back({.kind = Brush::Kind::Food, .food = kind});
    for (int seat = 0; seat < maxSnakes; ++seat)
        rows[2].push_back({.kind = Brush::Kind::Snake, .seat = seat});

    for (const std::vector<Brush>& brushes : rows) {
        auto* row = new QHBoxLayout;
        setSpacing(row, 0.35);
        column()->addLayout(row);
        for (const Brush brush : brushes)
            addBrush(brush, row);
        row->addStretch();
    }
}

void Toolbox::addBrush(Brush brush, QHBoxLayout* row)
{
    const Caption caption = captionOf(brush);
    auto* button = new PictureButton(
        caption.name, [brush](QPainter& painter, const QRectF& rect) { paintBrush(painter, rect, brush); }, 3.2);
    bind(button, caption);
    m_brushes.addButton(button);
    row->addWidget(button);
    if (brush.kind == Brush::Kind::Snake)
        m_snakes.push_back(button);
    connect(button, &Button::toggled, this, [this, brush, caption](bool isChecked) {
        if (!isChecked)
            return;
        m_tool.brush = brush;
        m_name->setText(caption.name);
        m_use->setText(caption.use);
        for (QAbstractButton* shape : m_shapes.buttons())
            shape->setEnabled(brush.takesShapes());
        emit toolChanged(m_tool);
    });
}

void Toolbox::addShapes(QHBoxLayout* row)
{
    const QString rectangleKey = tr("R", "key for rectangles");
    const std::map<Shape, Caption> captions{{Shape::Pencil, {tr("Crayon"), tr("C", "key for the pencil")}},
                                            {Shape::Line, {tr("Ligne"), tr("L", "key for lines")}},
                                            {Shape::Frame, {tr("Rectangle"), rectangleKey}},
                                            {Shape::Block, {tr("Rectangle plein"), rectangleKey}}};
    for (const auto& entry : captions) {
        const Shape shape = entry.first;
        auto* button = new PictureButton(
            entry.second.name, [shape](QPainter& painter, const QRectF& rect) { paintShape(painter, rect, shape); });
        bind(button, entry.second);
        m_shapes.addButton(button);
        row->addWidget(button);
        connect(button, &Button::toggled, this, [this, shape](bool isChecked) {
            if (!isChecked)
                return;
            m_tool.shape = shape;
            emit toolChanged(m_tool);
        });
    }
}

void Toolbox::addMirrors(QHBoxLayout* row)
{
    const auto add = [this, row](const Caption& caption, Qt::Orientation flip, bool Mirror::*isOn) {
        auto* button = new PictureButton(
            caption.name, [flip](QPainter& painter, const QRectF& rect) { paintMirror(painter, rect, flip); });
        bind(button, caption);
        row->addWidget(button);
        connect(button, &Button::toggled, this, [this, isOn](bool isChecked) {
            m_tool.mirror.*isOn = isChecked;
            emit toolChanged(m_tool);
        });
    };
    add({tr("Miroir gauche-droite"), tr("X", "key for a mirror")}, Qt::Horizontal, &Mirror::leftRight);
    add({tr("Miroir haut-bas"), tr("Y", "key for a mirror")}, Qt::Vertical, &Mirror::topBottom);
}

void Toolbox::bind(Button* button, const Caption& caption)
{
    button->setCheckable(true);
    button->setToolTip(tr("%1 (touche %2)").arg(caption.name, caption.key));
    button->setAccessibleDescription(caption.use);
    if (!m_keys.contains(caption.key))
        new QShortcut(QKeySequence(caption.key), this, this, [this, key = caption.key] { pressNext(key); });
    m_keys[caption.key].push_back(button);
}

void Toolbox::pressNext(const QString& key)
{
    const std::vector<Button*>& buttons = m_keys.at(key);
    const auto checked = std::ranges::find_if(buttons, &Button::isChecked);
    const bool hasNext = buttons.end() - checked > 1 && checked[1]->isEnabled();
    (hasNext ? checked[1] : buttons.front())->click();
}

} // namespace recre::snake
