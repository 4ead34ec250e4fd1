// The report's only style sheet. Players differ by dash as well as colour, and grades by shape and word.
#include "service/report/report.hpp"

namespace yatz {

std::string_view reviewStyle() {
  return R"css(
:root{color-scheme:light dark;--page:#f6f4ef;--card:#fff;--ink:#1d2320;--soft:#565f5a;--rule:#dcdad2;
--good:#17663f;--warn:#8f5600;--bad:#b3261e;--s0:#1f63b5;--s1:#7b3fb0;--s2:#0b7a75;--s3:#a8326e;--s4:#66690f;--s5:#454d57}
@media (prefers-color-scheme:dark){:root{--page:#131715;--card:#1d2320;--ink:#e9ece8;--soft:#a9b2ac;--rule:#39423d;
--good:#6fd39c;--warn:#f0b452;--bad:#ff8f86;--s0:#7db5f7;--s1:#c9a0f2;--s2:#5ed3cb;--s3:#f394c2;--s4:#ccd165;--s5:#bcc5d0}}
*{box-sizing:border-box}
body{margin:0;background:var(--page);color:var(--ink);font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
main{max-width:62rem;margin:0 auto;padding:1rem .75rem 2rem}
h1{font-size:1.6rem;line-height:1.2;margin:.5rem 0}
h2{font-size:1.05rem;margin:0 0 .6rem}
h2.file{font-size:1.3rem;margin-top:2rem}
p{margin:.4rem 0}
.lead{font-size:1.15rem;margin-bottom:1rem}
.note,.legend,thead,.sum,.when{color:var(--soft)}
.note,.legend{font-size:.875rem}
section{background:var(--card);border:1px solid var(--rule);border-radius:10px;padding:.9rem;margin:0 0 .75rem;min-width:0}
.pair{display:grid;gap:0 .75rem;grid-template-columns:repeat(auto-fit,minmax(min(100%,22rem),1fr))}
.stack{display:grid;min-width:0}
.slips{border-color:var(--warn)}
.slips ul{margin:0;padding-left:1.2rem}
.scroll{overflow-x:auto}
table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums;font-size:.925rem;overflow-wrap:normal}
th,td{padding:.2rem .4rem;text-align:right;border-bottom:1px solid var(--rule)}
td{white-space:nowrap}
th{font-weight:400}
th[scope=row]{text-align:left}
th[scope=colgroup]{text-align:center;font-weight:600;color:var(--ink)}
tfoot th,tfoot td{font-weight:700;border-bottom:0}
.shapes{position:absolute;width:0;height:0}
.chart{display:block;width:100%;max-width:30rem;height:auto;margin:0 auto}
.chart text{fill:var(--soft);font-size:13px}
.chart .name text{fill:var(--ink);font-weight:600}
.rule{stroke:var(--rule)}
.zero{stroke:var(--soft)}
.line{fill:none;stroke-width:2.2;stroke-linejoin:round}
.s0{stroke:var(--s0)}
.s1{stroke:var(--s1);stroke-dasharray:7 3}
.s2{stroke:var(--s2);stroke-dasharray:2 3}
.s3{stroke:var(--s3);stroke-dasharray:9 3 2 3}
.s4{stroke:var(--s4);stroke-dasharray:4 4}
.s5{stroke:var(--s5);stroke-dasharray:14 4}
.mark{stroke:var(--card);fill:currentColor}
rect.luck{fill:var(--s0)}
rect.error{fill:var(--bad)}
rect.unseen{fill:var(--soft)}
.legend{display:flex;flex-wrap:wrap;justify-content:center;gap:.1rem 1rem;list-style:none;margin:.4rem 0 0;padding:0}
.legend svg{vertical-align:middle;margin-right:.3rem}
.dice{fill:var(--card);stroke:var(--soft);color:var(--ink);flex:none}
.kept{fill:var(--ink);stroke:var(--ink);color:var(--card)}
.moves{list-style:none;margin:0;padding:0}
.moves li{display:flex;flex-wrap:wrap;align-items:center;gap:.15rem .8rem;padding:.3rem 0}
.worst li+li{border-top:1px solid var(--rule)}
.when{flex:0 0 8.5rem;font-size:.875rem}
.what{flex:1 1 14rem}
.grade{font-size:.875rem;font-weight:600;white-space:nowrap}
.fine,.gamble,.better{color:var(--good)}
.better{display:inline-block}
.slight{color:var(--soft)}
.mistake{color:var(--warn)}
.blunder{color:var(--bad)}
h3{font-size:.95rem;margin:.6rem 0 0;padding-top:.5rem;border-top:1px solid var(--rule)}
h3 .note{font-weight:400;margin-left:.5rem}
summary{cursor:pointer;padding:.6rem 0;font-weight:600}
:focus-visible{outline:2px solid var(--s0);outline-offset:2px}
@media (max-width:30rem){section{padding:.7rem}table{font-size:.85rem}th,td{padding:.2rem .25rem}}
@media print{body{background:none}.pair section,.moves li{break-inside:avoid}}
)css";
}

}  // namespace yatz
