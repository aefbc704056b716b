#pragma once

#include "app/games/snake/editor/PictureButton.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "core/games/snake/editing/Stroke.h"

#include <QButtonGroup>

namespace recre::snake {

/// The editor's tool picker: a panel a tool: a panel of brushes, and a row of shapes and mirrors that goes above the
/// grid.
class Toolbox : public Panel {
    Q_OBJECT

public:
    explicit Toolbox(QHBoxLayout* shapeRow, QWidget* parent = nullptr);

    static QString nameOf(Brush brush) { return captionOf(brush).name; }
    /// Enables the brushes of the `count` existing snakes and of the next one, as snakes are added in order.
    void setSnakeCount(int count);

signals:
    void toolChanged(recre::snake::Tool tool);

private:
    struct Caption {
        QString name;
        /// The shortcut letter. Pressing it cycles through the buttons that share it.
        QString key;
        QString use;
    };

    static Caption captionOf(Brush brush);
    static Caption captionOf(FoodKind kind);
    void addBrushes();
    void addBrush(Brush brush, QHBoxLayout* row);
    void addShapes(QHBoxLayout* row);
    void addMirrors(QHBoxLayout* row);
    void bind(Button* button, const Caption& caption);
    void pressNext(const QString& key);

    Tool m_tool;
    QButtonGroup m_brushes;
    QButtonGroup m_shapes;
    std::vector<Button*> m_snakes;
    std::map<QString, std::vector<Button*>> m_keys;
    Label* m_name;
    Label* m_use;
};

} // namespace recre::snake
