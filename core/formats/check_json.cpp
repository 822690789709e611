#include "core/formats/check_json.h"

#include "core/formats/output.h"

#include <nlohmann/json.hpp>

namespace undercroft {
namespace {

using CheckJson = nlohmann::ordered_json;

CheckJson checkCell(Cell cell)
{
    return CheckJson::array({cell.x, cell.y});
}

CheckJson idsOfProblem(const Layout& layout, const Problem& problem)
{
    CheckJson ids = CheckJson::array();
    const auto addAll = [&](const auto& names) {
        for (const auto& name : names)
            ids.push_back(name.utf8());
    };
    addAll(problem.rooms);
    for (const Edge edge : problem.passages) {
        if (const PassageId& id = layout[layout.passageAt(edge)].id; !id.empty())
            ids.push_back(id.utf8());
    }
    addAll(problem.things);
    addAll(problem.subregions);
    return ids;
}

CheckJson stopsOfWalk(const Walk& walk)
{
    static constexpr std::array actions{"start", "take", "unlock", "drop", "arrive"};
    CheckJson stops = CheckJson::array();
    for (const Stop& stop : walk.stops) {
        CheckJson entry{{"do", actions.at(std::size_t(stop.kind))}, {"at", checkCell(stop.at)}};
        if (stop.crosses())
            entry["to"] = checkCell(stop.beyond);
        if (!stop.key.empty())
            entry["id"] = stop.key.utf8();
        stops.push_back(std::move(entry));
    }
    return stops;
}

CheckJson statsOfLevel(const Figures& figures)
{
    return {{"rooms", figures.rooms},
            {"corridors", figures.corridors},
            {"floor_cells", figures.floorCells},
            {"passages", figures.passages},
            {"locks", figures.locks},
            {"secrets", figures.secrets},
            {"loops", figures.loops},
            {"dead_ends", figures.deadEnds},
            {"route_length", figures.routeLength},
            {"backtracking", figures.backtracking}};
}

} // namespace

QByteArray checkJsonLine(const QString& file, const Layout& layout, const CheckReport& report)
{
    CheckJson problems = CheckJson::array();
    for (const Problem& problem : report.problems) {
        CheckJson entry{{"code", nameOf(problem.code)},
                        {"severity", nameOf(problem.severity())},
                        {"message", utf8Of(problem.message)},
                        {"cell", problem.cell ? checkCell(*problem.cell) : CheckJson()},
                        {"ids", idsOfProblem(layout, problem)}};
        if (!problem.evidence.empty())
            entry["evidence"] = stopsOfWalk(problem.evidence);
        problems.push_back(std::move(entry));
    }
    const CheckJson line{{"file", utf8Of(file)},
                         {"solvable", report.solvable ? CheckJson(*report.solvable) : CheckJson()},
                         {"problems", std::move(problems)},
                         {"stats", statsOfLevel(report.figures)}};
    const std::string text = line.dump(-1, ' ', false, CheckJson::error_handler_t::replace);
    return {text.data(), qsizetype(text.size())};
}

} // namespace undercroft
