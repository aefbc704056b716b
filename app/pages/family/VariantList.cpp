#include "app/pages/family/VariantList.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"

#include <QStyledItemDelegate>

namespace recre {
namespace {

constexpr int wrapping = static_cast<int>(Qt::AlignVCenter) | Qt::TextWordWrap;

QMargins padding()
{
    return {em(0.7), em(0.6), em(0.7), em(0.6)};
}

class NameDelegate : public QStyledItemDelegate {
public:
    explicit NameDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const int width = m_list->viewport()->width();
        const QRect room = QRect(0, 0, width, em(20)) - padding();
        const QRect text =
            QFontMetrics(fontFor(TextRole::Strong)).boundingRect(room, wrapping, index.data().toString());
        return {width, (text + padding()).height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        if (isChosen)
            fillRounded(*painter, option.rect, em(0.7), theme().tint(Hue::Blue));
        if (isChosen || option.state.testFlag(QStyle::State_HasFocus))
            strokeRounded(*painter, option.rect, em(0.7), theme().focus, m_list->hasFocus() ? 2.5 : 1);
        paintFittedText(*painter, option.rect - padding(), index.data().toString(),
                        fontFor(isChosen ? TextRole::Strong : TextRole::Body), theme().text,
                        Qt::AlignLeft | Qt::AlignVCenter);
    }

private:
    const QListWidget* m_list;
};

} // namespace

VariantList::VariantList(QWidget* parent) : QListWidget(parent)
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setItemDelegate(new NameDelegate(this));
}

} // namespace recre
