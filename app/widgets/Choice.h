#pragma once

#include <QComboBox>

#include <vector>

namespace recre {

/// A combo box whose entries are typed values.
template <typename T>
class Choice : public QComboBox {
public:
    using QComboBox::QComboBox;

    Choice* add(const QString& label, const T& value)
    {
        m_values.push_back(value);
        addItem(label);
        return this;
    }

    void removeAll()
    {
        const QSignalBlocker silence(this);
        clear();
        m_values.clear();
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
