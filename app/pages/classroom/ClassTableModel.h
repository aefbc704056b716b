#pragma once

#include "core/classroom/ClassTable.h"

#include <QAbstractTableModel>

namespace recre {

/// A ClassTable for item views: a row for each pupil, and a column for each pair.
class ClassTableModel : public QAbstractTableModel {
public:
    enum class Order : std::uint8_t { Deck, MissedFirst };

    using QAbstractTableModel::QAbstractTableModel;

    void setTable(ClassTable table, Order order);
    const ClassTable& table() const { return m_table; }
    int pairAt(int column) const { return m_pairs.at(column); }
    bool isMostMissed(int column) const { return std::ranges::count(m_mostMissed, pairAt(column)) > 0; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_table.pupilCount(); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_table.pairCount();
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ClassTable m_table;
    /// The pair of each column.
    std::vector<int> m_pairs;
    std::vector<int> m_mostMissed;
};

/// The totals of the pupils of a ClassTableModel: the same rows, and a column for each of ClassTexts::totals().
class ClassTotalsModel : public QAbstractTableModel {
public:
    ClassTotalsModel(const ClassTableModel& source, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return m_source.rowCount(parent); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const ClassTableModel& m_source;
};

} // namespace recre
