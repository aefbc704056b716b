#include "app/kit/theme/Style.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Glyph.h"
#include "app/kit/theme/Painting.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScroller>
#include <QSlider>
#include <QStyleOption>

namespace recre {
namespace {

constexpr auto accentProperty = "accent";

bool showsFocus(const QStyleOption* option)
{
    return option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

std::optional<QColor> accentOf(const QStyleOption* option, const QWidget* widget)
{
    if (widget == nullptr || !option->state.testFlag(QStyle::State_Enabled))
        return std::nullopt;
    if (const QVariant hue = widget->property(accentProperty); hue.isValid())
        return theme().accent(static_cast<Hue>(hue.toInt()));
    return option->state.testFlag(QStyle::State_On) ? std::optional(theme().focus) : std::nullopt;
}

void drawFace(const QStyleOption* option, QPainter* painter, std::optional<QColor> accent, const QColor& edge)
{
    const bool isLive = option->state.testFlag(QStyle::State_Enabled);
    const qreal press = option->state.testFlag(QStyle::State_Sunken)                ? 0.14
                        : isLive && option->state.testFlag(QStyle::State_MouseOver) ? 0.06
                                                                                    : 0;
    const QColor fill = mix(accent.value_or(isLive ? theme().card : theme().page), theme().text, press);
    const qreal radius = std::min<qreal>(em(0.7), option->rect.height() / 3.0);
    const bool hasRing = showsFocus(option);
    // On an accent colour, the focus ring needs a gap to be seen.
    const qreal inset = hasRing && accent ? 4 : 0;
    const QRectF face = shrunk(option->rect, inset);
    const bool isRaised = isLive && !option->state.testFlag(QStyle::State_Sunken) && !theme().outlinesPanels();
    fillRounded(*painter, face, radius - inset / 2, accent ? fill.darker(135) : edge);
    fillRounded(*painter, face.adjusted(0, 0, 0, isRaised && edge == theme().line ? -em(0.2) : 0), radius - inset / 2,
                fill);
    if (hasRing)
        strokeRounded(*painter, option->rect, radius, theme().focus, 2.5);
    else if (!accent)
        strokeRounded(*painter, option->rect, radius, isLive ? edge : mix(theme().line, theme().page, 0.3), 1);
}

void drawIndicator(const QStyleOption* option, QPainter* painter, bool isRound)
{
    const bool isPartial = option->state.testFlag(QStyle::State_NoChange);
    const bool isOn = isPartial || option->state.testFlag(QStyle::State_On);
    const bool isLive = option->state.testFlag(QStyle::State_Enabled);
    const QRectF box = shrunk(option->rect, 1);
    const qreal radius = box.width() * (isRound ? 0.5 : 0.25);
    fillRounded(*painter, box, radius, !isOn ? theme().card : isLive ? theme().focus : theme().control);
    if (!isOn)
        strokeRounded(*painter, box, radius, withAlpha(theme().control, isLive ? 1 : 0.4), 1.5);
    else if (isRound || isPartial)
        fillRounded(*painter, shrunk(box, box.width() * 0.3), radius, theme().onAccent);
    else
        paintGlyph(*painter, Glyph::Check, shrunk(box, 1), theme().onAccent);
}

void drawChevron(QPainter* painter, Glyph glyph, const QRectF& area, bool isLive)
{
    paintGlyph(*painter, glyph, centredSquare(area.center(), em(1.1)), withAlpha(theme().quiet, isLive ? 1 : 0.35));
}

/// Lets a list be dragged. The gesture is the mouse's, which a finger also makes, as many whiteboards are only a mouse.
void scrollByDragging(QAbstractScrollArea* area)
{
    if (auto* list = qobject_cast<QAbstractItemView*>(area))
        list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QScroller::grabGesture(area->viewport(), QScroller::LeftMouseButtonGesture);
    QScroller* scroller = QScroller::scroller(area->viewport());
    QScrollerProperties properties = scroller->scrollerProperties();
    for (const auto policy :
         {QScrollerProperties::VerticalOvershootPolicy, QScrollerProperties::HorizontalOvershootPolicy})
        properties.setScrollMetric(policy, QVariant::fromValue(QScrollerProperties::OvershootAlwaysOff));
    scroller->setScrollerProperties(properties);
}

} // namespace

Style::Style() : QProxyStyle("fusion") {}

void Style::setAccent(QWidget* button, std::optional<Hue> hue)
{
    button->setProperty(accentProperty, hue ? QVariant(static_cast<int>(*hue)) : QVariant());
    button->update();
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // For the buttons that Qt creates in dialogs. Ours already have a font.
    if (qobject_cast<QPushButton*>(widget) != nullptr && !widget->testAttribute(Qt::WA_SetFont))
        setTextRole(widget, TextRole::Strong);
    if (auto* field = qobject_cast<QLineEdit*>(widget); field != nullptr && field->hasFrame())
        followEm(field, [field] { field->setTextMargins(em(0.4), 0, em(0.4), 0); });
    // A form sets its labels against the top of fields as tall as ours.
    if (auto* label = qobject_cast<QLabel*>(widget); label != nullptr && label->buddy() != nullptr)
        followEm(label, [label] { label->setMinimumHeight(targetEm(2.4)); });
    const bool isList =
        qobject_cast<QAbstractItemView*>(widget) != nullptr && qobject_cast<QHeaderView*>(widget) == nullptr;
    if (isList || qobject_cast<QScrollArea*>(widget) != nullptr)
        scrollByDragging(qobject_cast<QAbstractScrollArea*>(widget));
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return drawFace(option, painter, accentOf(option, widget), theme().line);
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        return drawIndicator(option, painter, element == PE_IndicatorRadioButton);
    case PE_IndicatorArrowDown:
        return drawChevron(painter, Glyph::ChevronDown, option->rect.translated(-em(0.25), 0), true);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            const bool hasFocus = option->state.testFlag(State_HasFocus);
            fillRounded(*painter, option->rect, em(0.5), theme().card);
            strokeRounded(*painter, option->rect, em(0.5), hasFocus ? theme().focus : theme().control,
                          hasFocus ? 2 : 1);
            return;
        }
        break;
    case PE_PanelMenu:
        painter->fillRect(option->rect, theme().card);
        return strokeRounded(*painter, option->rect, 0, theme().control, 1);
    case PE_FrameMenu:
        return strokeRounded(*painter, option->rect, 0, theme().control, 1);
    case PE_FrameFocusRect:
        // Buttons draw their own focus ring.
        if (qobject_cast<const QPushButton*>(widget) == nullptr && option->state.testFlag(State_KeyboardFocusChange))
            strokeRounded(*painter, option->rect, 4, theme().focus, 2);
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_PushButtonLabel && button != nullptr && accentOf(option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, theme().onAccent);
        label.state |= State_On; // Picks the icon made for an accent.
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_PushButtonBevel && button != nullptr &&
               button->features.testFlag(QStyleOptionButton::HasMenu)) {
        // Qt would put the menu's chevron against the edge.
        drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
        paintGlyph(*painter, Glyph::ChevronDown,
                   centredSquare(QPointF(option->rect.right() - em(1.1), option->rect.center().y()), em(1)),
                   theme().text);
    } else if (element == CE_MenuItem && item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator) {
        painter->fillRect(
            QRect(option->rect.left() + em(0.5), option->rect.center().y(), option->rect.width() - em(), 1),
            theme().line);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme().card);
    } else if (element == CE_MenuBarItem && item != nullptr) {
        const bool isSelected = option->state.testFlag(State_Selected);
        painter->fillRect(option->rect, isSelected ? theme().focus : theme().card);
        painter->setPen(isSelected ? theme().onAccent : theme().text);
        painter->drawText(option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, item->text);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const bool isLive = option->state.testFlag(State_Enabled);
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    if (control == CC_ComboBox) {
        drawFace(option, painter, std::nullopt, theme().control);
        drawChevron(painter, Glyph::ChevronDown,
                    subControlRect(control, option, SC_ComboBoxArrow, widget).translated(-3, 0), isLive);
    } else if (control == CC_SpinBox && spin != nullptr) {
        QStyleOptionComplex face = *option;
        face.state &= ~(State_Sunken | State_MouseOver);
        drawFace(&face, painter, std::nullopt, theme().control);
        drawChevron(painter, Glyph::ChevronUp, subControlRect(control, option, SC_SpinBoxUp, widget),
                    spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        drawChevron(painter, Glyph::ChevronDown, subControlRect(control, option, SC_SpinBoxDown, widget),
                    spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else if (control == CC_ScrollBar) {
        const QRectF handle = shrunk(subControlRect(control, option, SC_ScrollBarSlider, widget), 3);
        const bool isOnCard = widget != nullptr && widget->parentWidget() != nullptr &&
                              qobject_cast<QAbstractItemView*>(widget->parentWidget()->parentWidget()) != nullptr;
        if (isOnCard)
            painter->fillRect(option->rect, theme().card);
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
            bar == nullptr || bar->maximum > bar->minimum)
            fillRounded(*painter, handle, em(),
                        withAlpha(theme().control, option->state.testFlag(State_MouseOver) ? 1 : 0.7));
    } else if (control == CC_Slider) {
        drawSlider(option, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawSlider(const QStyleOptionComplex* option, QPainter* painter, const QWidget* widget) const
{
    const QRectF handle = subControlRect(CC_Slider, option, SC_SliderHandle, widget);
    const QColor colour = option->state.testFlag(State_Enabled) ? theme().focus : theme().control;
    QRectF groove(option->rect.left() + 2, handle.center().y() - 3, option->rect.width() - 4, 6);
    fillRounded(*painter, groove, 3, withAlpha(theme().control, 0.45));
    groove.setRight(handle.center().x());
    fillRounded(*painter, groove, 3, colour);
    fillRounded(*painter, shrunk(handle, 1), handle.width(), colour);
    if (showsFocus(option))
        strokeRounded(*painter, shrunk(handle, 3), handle.width(), theme().onAccent, 2);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    switch (type) {
    case CT_PushButton: {
        const bool hasMenu = button != nullptr && button->features.testFlag(QStyleOptionButton::HasMenu);
        const bool isSquare = button != nullptr && button->text.isEmpty() && !hasMenu;
        const int height = std::max(targetEm(2.8), contents.height() + em(1.45));
        return {isSquare ? height : std::max(targetEm(), contents.width() + em(hasMenu ? 2.6 : 2)), height};
    }
    case CT_ComboBox:
    case CT_LineEdit:
        return {size.width() + em(), std::max(size.height(), targetEm(2.4))};
    case CT_SpinBox:
        return {size.width() + 2 * targetEm(2.4), std::max(size.height(), targetEm(2.4))};
    case CT_CheckBox:
    case CT_RadioButton:
    case CT_Slider:
    case CT_ToolButton:
    case CT_MenuBarItem:
        return size.expandedTo({targetEm(), targetEm()});
    case CT_MenuItem: {
        // Fusion leaves a fixed room for the icon, however large it draws it.
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isSeparator = item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator;
        return (size + QSize(em(1.5), em(0.45))).expandedTo({0, isSeparator ? 0 : targetEm()});
    }
    case CT_ItemViewItem: {
        const auto* list = qobject_cast<const QAbstractItemView*>(widget);
        const bool isOnlyRead =
            list != nullptr && list->inherits("QTableView") && list->selectionMode() == QAbstractItemView::NoSelection;
        return (size + QSize(0, em(0.45))).expandedTo({0, isOnlyRead ? 0 : targetEm()});
    }
    default:
        return size;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    // A spin box has its arrows side by side, each as tall as the box.
    if (const QRect box = option->rect; control == CC_SpinBox && part != SC_SpinBoxFrame) {
        const QRect up = box.adjusted(box.width() - box.height(), 0, 0, 0);
        return part == SC_SpinBoxUp     ? up
               : part == SC_SpinBoxDown ? up.translated(-box.height(), 0)
                                        : box.adjusted(em(0.6), 2, -2 * box.height(), -2);
    }
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(em(0.4), 0, -em(0.3), 0) : rect;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const bool isClickArea = element == SE_CheckBoxClickRect || element == SE_RadioButtonClickRect;
    return isClickArea ? option->rect : QProxyStyle::subElementRect(element, option, widget);
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    // Every menu bar asks for this icon, and Qt's own is a file: reading it loads all the image plug-ins, for 6 ms.
    return icon == SP_ToolBarHorizontalExtensionButton ? glyphIcon(Glyph::Forward)
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderThickness:
    case PM_SliderLength:
        return em(1.5);
    case PM_ButtonIconSize:
        return em(1.35);
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return em(0.65);
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace recre
