#include "core/sheets/ListMarks.h"

#include "core/sheets/Sheet.h"

#include <QRegularExpression>

namespace recre::sheets {

void dropListMarks(QString& text, bool hasTabColumns, QStringList& notes)
{
    // Before a digit a dash is a minus, and before a separator the mark is a card.
    static const QRegularExpression mark(R"(^\h*+([•◦▪●·]|[-–*](?!\h*+\d)|(\d{1,4})[.)])(\h++)(?=[^\s;,|=:→–-]))",
                                         QRegularExpression::MultilineOption);
    QString firstMark;
    int count = 0;
    int previous = 0;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        const int number = match.captured(2).toInt();
        const bool isRunning = previous == 0 || number <= 1 || number == previous + 1;
        if (!isRunning || (hasTabColumns && match.captured(3).contains('\t')))
            return;
        previous = number;
        if (count++ == 0)
            firstMark = match.captured(1);
    }
    if (count < 2 || qsizetype{2} * count <= QStringView(text).split('\n', Qt::SkipEmptyParts).size())
        return;
    text.remove(mark);
    notes << Sheet::tr("Les puces ou les numéros en début de ligne, comme « %1 », sont retirés.").arg(firstMark);
}

} // namespace recre::sheets
