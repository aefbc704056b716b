#include "app/kit/paper/DiplomaPreview.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"
#include "app/kit/theme/Painting.h"
#include "app/kit/widgets/Choice.h"

namespace recre {
namespace {

void paintDiplomaFrame(QPainter& painter, const QRectF& sheet, Hue hue)
{
    strokeRounded(painter, shrunk(sheet, mm(12)), mm(9), theme().accent(hue), mm(0.8));
    strokeRounded(painter, shrunk(sheet, mm(15)), mm(6), theme().star, mm(0.4));
    const QRectF inner = shrunk(sheet, mm(26));
    for (const QPointF corner : {inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()})
        paintStar(painter, centredSquare(corner, mm(9)), theme().star);
}

void paintDiploma(QPainter& painter, const QRectF& sheet, const Diploma& diploma)
{
    const auto band = [&sheet](qreal top, qreal height) {
        return QRectF(mm(36), mm(top), sheet.width() - mm(72), mm(height));
    };
    const auto rule = [&painter](QPointF from, QPointF to) {
        const PainterScope scope(painter);
        painter.setPen(QPen(theme().control, mm(0.3), Qt::DotLine));
        painter.drawLine(from, to);
    };
    const Hue hue = diploma.face.hue;
    paintDiplomaFrame(painter, sheet, hue);
    paintHeadline(painter, band(22, 26), DiplomaPreview::tr("Diplôme"), theme().accent(hue));

    const QRectF face = centredSquare({sheet.center().x(), mm(81)}, mm(44));
    diploma.face(painter, face);
    if (diploma.place == 1)
        paintCrown(painter, face);
    const QRectF award = centredSquare(face.bottomRight() - QPointF(mm(3), mm(7)), mm(16));
    if (!diploma.place)
        paintRosette(painter, award);
    else if (*diploma.place <= 3)
        paintMedal(painter, award, *diploma.place);

    paintFittedText(painter, band(107, 9), DiplomaPreview::tr("décerné à"), paperFont(mm(5.5)), theme().quiet);
    if (const QRectF name = band(117, 23); diploma.isGuest)
        rule(name.bottomLeft() + QPointF(mm(40), -mm(3)), name.bottomRight() - QPointF(mm(40), mm(3)));
    else
        paintHeadline(painter, name, diploma.name, theme().text);
    paintFittedText(painter, band(142, 13), diploma.merit, paperFont(mm(8)), theme().text);
    paintFittedText(painter, band(155, 9), diploma.details, paperFont(mm(5)), theme().quiet);

    const QRectF foot = band(178, 9).adjusted(mm(6), 0, -mm(6), 0);
    const QRectF signature = foot.adjusted(0, 0, -mm(62), 0);
    paintFittedText(painter, foot, "Récré · " + diploma.date, paperFont(mm(4.5)), theme().quiet,
                    Qt::AlignLeft | Qt::AlignBottom);
    paintFittedText(painter, signature, DiplomaPreview::tr("Signature"), paperFont(mm(4.5)), theme().quiet,
                    Qt::AlignRight | Qt::AlignBottom);
    rule(signature.bottomRight() + QPointF(mm(3), -mm(1)), foot.bottomRight() - QPointF(0, mm(1)));
}

Printout printoutOfDiplomas(const std::vector<Diploma>& diplomas)
{
    return {.title = diplomas.size() == 1 ? DiplomaPreview::tr("Diplôme de %1").arg(diplomas.front().name)
                                          : DiplomaPreview::tr("Diplômes"),
            .orientation = QPageLayout::Landscape,
            .pageCount = static_cast<int>(diplomas.size()),
            .drawing = [diplomas](QPainter& painter, const QRectF& sheet, int page) {
                paintDiploma(painter, sheet, diplomas[page]);
            }};
}

} // namespace

DiplomaPreview::DiplomaPreview(const std::vector<Diploma>& all, QWidget* parent) : PrintPreview(tr("Diplômes"), parent)
{
    auto* holder = new ComboBox;
    holder->addItem(tr("Tout le monde"));
    for (const Diploma& diploma : all)
        holder->addItem(diploma.name);
    addOption(tr("Pour qui ?"), holder);

    const auto choose = [this, all](int entry) {
        const std::vector<Diploma> chosen = entry > 0 ? std::vector{all[entry - 1]} : all;
        present(printoutOfDiplomas(chosen), std::ranges::any_of(chosen, &Diploma::isGuest)
                                                ? tr("Le nom d’un invité est à écrire à la main.")
                                                : QString());
    };
    connect(holder, &QComboBox::currentIndexChanged, this, choose);
    choose(0);
    holder->setFocus();
}

} // namespace recre
