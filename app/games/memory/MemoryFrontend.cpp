#include "app/games/memory/MemoryFrontend.h"

#include "app/games/cards/CardBacks.h"
#include "app/games/cards/CardPainter.h"
#include "app/games/memory/CardsPreview.h"
#include "app/games/memory/DecksSection.h"
#include "app/games/memory/MemoryChooser.h"
#include "app/games/memory/MemoryTexts.h"
#include "app/games/memory/decks/PairsDialog.h"
#include "app/games/memory/decks/PhotosDialog.h"
#include "app/kit/services/AdultGuard.h"
#include "core/games/memory/DeckSetup.h"
#include "core/games/memory/Memory.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/SheetReader.h"

namespace recre::memory {
namespace {

using Match = FileFormat::Match;

Match recognisePairList(const QFileInfo& file, const QString& /*start*/)
{
    return sheets::otherListSuffixes().contains(file.suffix(), Qt::CaseInsensitive) ? Match::BySuffix : Match::No;
}

} // namespace

const Game& MemoryFrontend::game() const
{
    return memory::game();
}

Frontend::Description MemoryFrontend::description() const
{
    return {.hue = Hue::Coral, .tagline = tr("Retrouvez toutes les paires."), .winTune = Sound::MemoryWin};
}

Frontend::Help MemoryFrontend::help() const
{
    return {
        {tr("Retournez une carte, puis une autre. Si elles vont ensemble, elles quittent la table. Sinon, elles restent visibles jusqu’à votre prochain clic : prenez le temps de les retenir."),
         tr("Seul, videz la table en aussi peu de coups que possible. Un coup commence chaque fois que vous retournez une première carte."),
         tr("À plusieurs, qui trouve une paire la garde et rejoue. Celui qui en a le plus à la fin gagne."),
         tr("Le coup de pouce donne une seconde chance : après sa première erreur, on rejoue avant de passer la main."),
         tr("Le bouton à côté du titre propose d’autres tables, des lettres, des nombres, des multiplications, et vos propres photos ou vos propres mots.")}};
}

void MemoryFrontend::paintCover(QPainter& painter, const QRectF& rect) const
{
    painter.fillRect(rect, theme().tint(description().hue));
    const qreal width = std::min(rect.width() / 4.3, rect.height() * 0.56);
    for (int i = 0; const qreal tilt : {-8.0, -2.0, 3.0, 8.0}) {
        const PainterScope scope(painter);
        painter.translate(rect.center() + QPointF((i - 1.5) * width, std::abs(tilt) * width / 200 - width * 0.03));
        painter.rotate(tilt);
        const QRectF card(-width / 2, -width * 0.62, width, width * 1.24);
        if (i++ % 2 == 0)
            paintCardBack(painter, card);
        else
            paintCardFace(painter, card, {});
    }
}

Drawing MemoryFrontend::treasurePicture(const Wearable& item, Hue /*hue*/) const
{
    const auto* back = std::get_if<CardBack>(&item);
    if (back == nullptr)
        return {};
    return [back = *back](QPainter& painter, const QRectF& rect) { paintBackSample(painter, rect, back); };
}

QString MemoryFrontend::progressText(const Standings& standings) const
{
    const Setup classic = game().classic();
    const auto standing = standings.find(game().variant(classic).key);
    const auto best = standing == standings.end() ? std::nullopt : standing->second.best;
    return best ? tr("Record : %1").arg(game().scoreText(classic, best->performance.score.value_or(0))) : QString();
}

Setup MemoryFrontend::upToDate(const Setup& last, Services& services) const
{
    const Deck deck = Options::fromJson(last.options).deck;
    return deck.isPersonal() ? withDeck(last, currentVersionOf(deck, services).value_or(Deck{})) : last;
}

Chooser* MemoryFrontend::createChooser(Services& services, TopBar& bar) const
{
    return new MemoryChooser(*this, services, bar);
}

Presentation MemoryFrontend::present(GameModel& model, Services& services) const
{
    return presentWith<Model, Scene, MemoryTexts>(model, services);
}

AdultsSection* MemoryFrontend::createDecksSection(Services& services) const
{
    return new DecksSection(services);
}

void MemoryFrontend::previewCards(const AskedDeck& subject, const std::vector<PairSelection>& selections,
                                  Services& services, QWidget* window) const
{
    (new CardsPreview(subject, selections, decksFolder(services), window))->open();
}

void MemoryFrontend::tidyUp(Services& services) const
{
    DeckLibrary(decksFolder(services)).deleteUnusedPhotos();
}

Drawing MemoryFrontend::trashPicture(const TrashItem& item, Services& services) const
{
    if (item.kind != ItemKind::Deck)
        return {};
    const DeckLibrary library(decksFolder(services));
    return samplePicture(library.read(item.file), library);
}

std::vector<FileFormat> MemoryFrontend::fileFormats(Services& services, QWidget* window) const
{
    const FileFormat photos{
        .recognise = [](const QFileInfo& file, const QString&) { return file.isDir() ? Match::BySuffix : Match::No; },
        .open =
            [&services, window](const QFileInfo& file) {
                asAdult(services, window, [&services, window, file] {
                    auto* dialog = new PhotosDialog({}, services, window);
                    dialog->addFolder(file);
                    dialog->open();
                });
            }};
    const FileFormat deck{.recognise =
                              [](const QFileInfo&, const QString& start) {
                                  return start.contains("\"recre-deck\"") ? Match::ByContents : Match::No;
                              },
                          .open =
                              [this, &services](const QFileInfo& file) {
                                  const Setup setup = withDeck(
                                      game().classic(),
                                      DeckLibrary::parse(Files::read(file.filePath(), DeckLibrary::maxMegabytes)));
                                  services.navigator.playDeal(game().dealt(setup, services.sessions.newSeed()));
                              }};
    const FileFormat pairList{.suffixes = sheets::listSuffixes(),
                              .recognise = recognisePairList,
                              .open = [&services, window](const QFileInfo& file) {
                                  asAdult(services, window,
                                          [&services, window, list = ListSource::fromFile(file.filePath())] {
                                              auto* dialog = new PairsDialog({}, services, window);
                                              dialog->addList(list);
                                              dialog->open();
                                          });
                              }};
    return {photos, deck, pairList};
}

} // namespace recre::memory
