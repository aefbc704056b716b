#include "app/games/board/AccessibleGrid.h"

#include "app/games/board/BoardView.h"
#include "app/games/board/GridScene.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QPointer>
#include <QTimer>

namespace recre {
namespace {

class AccessibleCell : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleCell(BoardView* view, GridScene* scene, Cell cell) : m_view(view), m_scene(scene), m_cell(cell) {}

    bool isValid() const override { return m_view && m_scene; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_view ? m_view->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? m_scene->cellName(m_cell) : QString();
    }

    QRect rect() const override
    {
        if (!isValid())
            return {};
        return m_view->mapFromScene(m_scene->cellRect(m_cell))
            .boundingRect()
            .translated(m_view->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.invisible = !isValid() || !m_view->isVisible();
        state.focused = isValid() && m_view->hasFocus() && m_scene->cursor() == m_cell;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    void doAction(const QString& action) override
    {
        if (!isValid())
            return;
        m_view->setFocus();
        m_scene->moveCursor(m_cell);
        if (action == pressAction())
            m_scene->press(m_cell);
    }

private:
    QPointer<BoardView> m_view;
    QPointer<GridScene> m_scene;
    Cell m_cell;
};

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Grouping), m_view(view)
    {
        QObject::connect(view, &BoardView::sceneReplaced, &m_lifetime, [this] { adoptScene(); });
        QObject::connect(qApp, &QApplication::focusChanged, &m_lifetime, [this] {
            m_focused.reset();
            notifyNewNames();
        });
        m_moreNames.setSingleShot(true);
        m_moreNames.setInterval(std::chrono::milliseconds(100));
        m_moreNames.callOnTimeout(&m_lifetime, [this] { notifyNewNames(); });
        adoptScene();
    }

    ~AccessibleBoard() override { dropCells(); }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    int childCount() const override { return m_view->controls() != nullptr ? 1 : static_cast<int>(m_cells.size()); }

    QAccessibleInterface* child(int index) const override
    {
        if (m_view->controls() != nullptr)
            return index == 0 ? QAccessible::queryAccessibleInterface(m_view->viewport()) : nullptr;
        return index >= 0 && index < childCount() ? QAccessible::accessibleInterface(m_cells[index].id) : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* wanted) const override
    {
        for (int index = 0; index < childCount(); ++index) {
            if (child(index) == wanted)
                return index;
        }
        return -1;
    }

    QAccessibleInterface* focusChild() const override
    {
        if (m_view->controls() != nullptr)
            return QAccessibleWidget::focusChild();
        return m_scene && m_view->hasFocus() ? child(m_scene->size().indexOf(m_scene->cursor())) : nullptr;
    }

private:
    struct Entry {
        QAccessible::Id id;
        QString knownName;
    };

    void adoptScene()
    {
        dropCells();
        m_focused.reset();
        if (m_scene)
            m_scene->disconnect(&m_lifetime);
        m_scene = qobject_cast<GridScene*>(m_view->scene());
        if (!m_scene)
            return;
        for (const Cell cell : m_scene->size().cells())
            m_cells.push_back({QAccessible::registerAccessibleInterface(new AccessibleCell(m_view, m_scene, cell)),
                               m_scene->cellName(cell)});
        QObject::connect(m_scene, &GridScene::cellsChanged, &m_lifetime, [this] { notifyNewNames(); });
        QObject::connect(m_scene, &GridScene::cursorMoved, &m_lifetime, [this](Cell cell) {
            if (std::exchange(m_focused, cell) != cell) {
                notifyNewName(m_scene->size().indexOf(cell));
                notify(m_scene->size().indexOf(cell), QAccessible::Focus);
            }
            notifyNewNames();
        });
    }

    void dropCells()
    {
        for (const Entry& entry : std::exchange(m_cells, {}))
            QAccessible::deleteAccessibleInterface(entry.id);
    }

    /// Sends the names that have changed, a few at a time: Orca drops announcements that come among too many events.
    void notifyNewNames()
    {
        constexpr int mostAtOnce = 16;
        int sent = 0;
        for (int index = 0; m_scene && index < childCount() && sent < mostAtOnce; ++index) {
            // The focused cell's new name is sent only once the focus leaves: Orca 48 would speak it, and the move has
            // already been announced.
            if (child(index) != focusChild() && notifyNewName(index))
                ++sent;
        }
        if (sent == mostAtOnce)
            m_moreNames.start();
    }

    /// Returns false if the cell's name has not changed.
    bool notifyNewName(int index)
    {
        const QString name = m_scene->cellName(m_scene->size().cellAt(index));
        const bool isNew = std::exchange(m_cells[index].knownName, name) != name;
        if (isNew)
            notify(index, QAccessible::NameChanged);
        return isNew;
    }

    void notify(int index, QAccessible::Event kind) const
    {
        QAccessibleEvent event(child(index), kind);
        QAccessible::updateAccessibility(&event);
    }

    BoardView* m_view;
    QPointer<GridScene> m_scene;
    std::vector<Entry> m_cells;
    std::optional<Cell> m_focused;
    QTimer m_moreNames;
    /// The context object of the connections, since AccessibleBoard is not a QObject.
    QObject m_lifetime;
};

QAccessibleInterface* createInterface(const QString& /*className*/, QObject* object)
{
    auto* view = qobject_cast<BoardView*>(object);
    return view == nullptr ? nullptr : new AccessibleBoard(view);
}

} // namespace

void installAccessibleGrid()
{
    QAccessible::installFactory(createInterface);
}

} // namespace recre
