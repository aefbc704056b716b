#include "app/pages/classroom/ClassTableModel.h"

#include "app/pages/classroom/ClassTexts.h"

namespace recre {

void ClassTableModel::setTable(ClassTable table, Order order)
{
    beginResetModel();
    m_table = std::move(table);
    m_mostMissed = m_table.mostMissed();
    m_pairs = m_table.missedFirst();
    if (order == Order::Deck)
        std::ranges::sort(m_pairs);
    endResetModel();
}

QVariant ClassTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::AccessibleTextRole)
        return {};
    return ClassTexts::cell(m_table, index.row(), pairAt(index.column()));
}

QVariant ClassTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isPupil = orientation == Qt::Vertical;
    if (section < 0 || section >= (isPupil ? rowCount() : columnCount()))
        return {};
    if (role == Qt::DisplayRole)
        return isPupil ? m_table.pupils[section].profile.name : ClassTexts::heading(m_table.pairs[pairAt(section)]);
    if (role == Qt::AccessibleTextRole)
        return isPupil ? ClassTexts::pupil(m_table, section) : m_table.pairs[pairAt(section)].question;
    return {};
}

ClassTotalsModel::ClassTotalsModel(const ClassTableModel& source, QObject* parent)
    : QAbstractTableModel(parent), m_source(source)
{
    connect(&source, &QAbstractItemModel::modelAboutToBeReset, this, [this] { beginResetModel(); });
    connect(&source, &QAbstractItemModel::modelReset, this, [this] { endResetModel(); });
}

QVariant ClassTotalsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return ClassTexts::totals(m_source.table(), index.row()).at(index.column());
}

QVariant ClassTotalsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return m_source.headerData(section, orientation, role);
    return role == Qt::DisplayRole ? ClassTexts::totalHeadings().value(section) : QVariant();
}

} // namespace recre
