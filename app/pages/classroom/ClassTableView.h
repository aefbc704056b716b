#pragma once

#include "app/pages/classroom/ClassTableModel.h"

#include <QWidget>

class QTableView;

namespace recre {

/// Shows a ClassTableModel. The pairs scroll sideways between the pupils' names and their totals, which stay in view.
class ClassTableView : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of `model`.
    explicit ClassTableView(ClassTableModel& model);

signals:
    /// A cell was reached, by mouse or keyboard.
    void cellChosen(int pupil, int pair);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitSections(); }

private:
    void fitSections();
    void paintPupil(QPainter& painter, const QRect& rect, int row) const;
    void paintQuestion(QPainter& painter, const QRect& rect, int column) const;

    const ClassTableModel& m_model;
    QTableView* m_marks;
    QTableView* m_totals;
};

} // namespace recre
