#include "core/decks/ListReading.h"
#include "core/sheets/Xls.h"
#include "core/zip/ZipWriter.h"
#include "tests/fuzz/Fuzz.h"

#include <QGuiApplication>
#include <QJsonDocument>

#include <algorithm>

using namespace recre;
using namespace recre::fuzz;

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "minimal");
    static const QGuiApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes = bytesOf(data, size);
    // Checksums keep mutations out of an archive, so one document stands for every part of a workbook.
    if (bytes.startsWith("<workbook"))
        unlessRefused([&] {
            return ListReading::read(zipped({{"xl/workbook.xml", bytes}, {"xl/_rels/workbook.xml.rels", bytes}}));
        });
    if (bytes.startsWith("<document"))
        unlessRefused([&] { return ListReading::read(zipped({{"word/document.xml", bytes}})); });
    // The records of an old workbook, without their container.
    if (bytes.startsWith("\x09\x08"))
        unlessRefused([&] { return sheets::readXls(bytes); });
    const auto reading = unlessRefused([&] { return ListReading::read(bytes); });
    if (!reading)
        return 0;
    const PairList list = PairList::check(reading->rows);
    require(reading->notesOn(list).size() >= std::ssize(list.flaws), "each row left out has its note");
    require(PairList::check(list.pairs).pairs == list.pairs, "the editor leaves imported pairs as they are");
    if (std::ssize(list.pairs) > Deck::maxPairs)
        return 0;

    const Deck deck{.kind = Deck::Kind::Pairs, .ownName = "Liste", .pairs = list.pairs};
    const QByteArray stored = QJsonDocument(deck.toJson()).toJson();
    require(Deck::fromJson(QJsonDocument::fromJson(stored).object()) == deck, "a stored deck comes back unchanged");
    const std::vector<FacePair> table = deck.draw(deck.pairCount(), Random(size));
    require(std::ranges::none_of(table, [](const FacePair& pair) { return pair[0].text.isEmpty(); }),
            "the fullest table can be dealt");
    return 0;
}
