#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QKeyEvent>

#include <QStyledItemDelegate>
#include <vector>

namespace recre {

/// A combo box that consumes Escape. Qt's closes its list on Escape, and then lets the window's shortcut fire too.
class ComboBox : public QComboBox {
public:
    /// The usual delegate would ignore the height that the style gives to a row.
    explicit ComboBox(QWidget* parent = nullptr) : QComboBox(parent) { setItemDelegate(new QStyledItemDelegate(this)); }

    void showPopup() override
    {
        view()->installEventFilter(this);
        QComboBox::showPopup();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            hidePopup();
        return true;
    }
};

/// A combo box whose entries are typed values.
template <typename T>
class Choice : public ComboBox {
public:
    using ComboBox::ComboBox;

    Choice* add(const QString& label, const T& value)
    {
        m_values.push_back(value);
        addItem(label);
        return this;
    }

    T value() const { return m_values.at(currentIndex()); }

    /// Does nothing for a value that is not offered.
    void setValue(const T& value)
    {
        if (const auto found = std::ranges::find(m_values, value); found != m_values.end())
            setCurrentIndex(static_cast<int>(found - m_values.begin()));
    }

private:
    std::vector<T> m_values;
};

} // namespace recre
