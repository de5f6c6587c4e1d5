"""Which earlier statements a piece of code needs, judged from the code alone.

The downloads leave out hidden code that nothing needs, and the browser skips it. A name counts
as changed when it is assigned, assigned into, fitted, drawn from, or called for its effect.
"""

import ast
import contextlib
import copy
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any

_ARGUMENTS = "<arguments>"  # of the call in question
_OWN_LIST = "<list>"  # among a name's aliases, where it was given a new list
_FILES = "<files>"  # stands for whatever is on the disk
_ALWAYS = "<always>"
_CHANGES_ITS_OWNER = re.compile(r"(partial_)?fit.*|set_params|set_output|pop.*|setdefault|read.*")
_CHANGES_ITS_ARGUMENT = re.compile(r"shuffle|fill_diagonal|at|put|copyto|setattr|next|heap.*")
_GENERATOR = re.compile(r"default_rng|RandomState|Random|Generator")
_WRITES = re.compile(r"to_(csv|json|pickle|excel|parquet)|dump|save.*|write.*|mkdir")
_READS = re.compile(r"read_.*|load|loadtxt|genfromtxt|open|stat|exists|getsize")


@dataclass
class Effect:
    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)  # for certain, so that older values are gone
    changes: set[str] = field(default_factory=set)
    may_bind: set[str] = field(default_factory=set)  # in a branch
    extends: set[str] = field(default_factory=set)  # changes a list, and nothing that it holds


class Needs:
    def __init__(self, statements: Sequence[ast.stmt]) -> None:
        page = _Page()
        self._effects = {statement: page.effect(statement) for statement in statements}

    def of(self, wanted: Iterable[ast.stmt], among: Sequence[ast.stmt] = ()) -> list[ast.stmt]:
        """The wanted statements, and every earlier one that they depend on."""
        statements, chosen, live = among or list(self._effects), set(wanted), {_ALWAYS}
        for statement in reversed(statements):
            effect = self._effects[statement]
            if statement in chosen or live & (effect.binds | effect.may_bind | effect.changes):
                chosen.add(statement)
                live = (live - effect.binds) | effect.reads
        return [statement for statement in statements if statement in chosen]


@contextlib.contextmanager
def borrowed(code: str, namespace: dict[str, Any]) -> Iterator[None]:
    """Whatever `code` does to these variables in the meantime is undone."""
    before = dict(namespace)
    functions = {name: f for name, f in before.items() if isinstance(f, FunctionType)}
    uses = {name: set(function.__code__.co_names) for name, function in functions.items()}
    memo: dict[int, Any] = {}
    for name in sorted(_reach(set(re.findall(r"\w+", code)), uses) & before.keys()):
        with contextlib.suppress(Exception):  # a module or an open file has no copy
            namespace[name] = copy.deepcopy(before[name], memo)
    try:
        yield
    finally:
        namespace.clear()
        namespace.update(before)


class _Page:
    """What the statements so far have made of each name."""

    def __init__(self) -> None:
        self.generators: set[str] = set()
        self.modules: set[str] = set()
        self.aliases: dict[str, set[str]] = {}
        self.calls: dict[str, Effect] = {}  # what using the name does, beyond reading it
        self.changed_arguments: dict[str, set[int | str]] = {}
        self.returned: dict[str, set[str]] = {}  # what a function's result may hold

    def held_by(self, value: ast.AST) -> set[str]:
        """The names whose very objects this value may hold. Most calls make a new object."""
        if isinstance(value, ast.Name):
            return {value.id}
        if isinstance(value, ast.BinOp | ast.Compare):
            return set()
        if isinstance(value, ast.Attribute | ast.Subscript):
            return self.held_by(value.value)
        if not isinstance(value, ast.Call):
            return {name for child in ast.iter_child_nodes(value) for name in self.held_by(child)}
        called = ast.unparse(value.func)
        if re.search(r"\.(fit|set_params|set_output)$", called):
            return self.held_by(value.func)
        held = {_ARGUMENTS} if re.search(r"ipeline$", called) else self.returned.get(called, set())
        arguments = [*value.args, *value.keywords] if _ARGUMENTS in held else []
        return (held - {_ARGUMENTS}).union(*map(self.held_by, arguments))

    def effect(self, statement: ast.stmt) -> Effect:
        scope = _Scope(self)
        scope.visit(statement)
        effect = scope.effect
        for name in _reach(effect.reads, {n: call.reads for n, call in self.calls.items()}):
            effect.reads.add(name)
            effect.changes |= self.calls.get(name, Effect()).changes
        effect.changes = _reach(effect.changes | effect.reads & self.generators, self.aliases)
        effect.changes |= effect.extends
        self.generators = self.generators - effect.binds | scope.generators
        return effect


class _Scope(ast.NodeVisitor):
    """Visits in the order of evaluation, so that a name bound here is no longer an input."""

    def __init__(self, page: _Page, local: Iterable[str] | None = None) -> None:
        self.effect = Effect(binds=set(local or ()))
        self._is_nested = local is not None
        self.generators: set[str] = set()
        self._page = page

    def visit_Name(self, node: ast.Name) -> None:
        if not isinstance(node.ctx, ast.Store) and node.id not in self.effect.binds:
            self.effect.reads.add(node.id)
        if not isinstance(node.ctx, ast.Load):
            self.effect.binds.add(node.id)

    def visit_Attribute(self, node: ast.Attribute | ast.Subscript) -> None:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            self.effect.changes.add(_root(node))

    visit_Subscript = visit_Attribute

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            name, dot, _ = (alias.asname or alias.name).partition(".")
            (self.effect.changes if dot else self.effect.binds).add(name)
            self._page.modules.add(name)
            if name == "*" or re.search("__future__|experimental", ast.unparse(node)):
                self.effect.changes.add(_ALWAYS)

    visit_ImportFrom = visit_Import

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign | ast.NamedExpr) -> None:
        if node.value:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            is_list = isinstance(node.value, ast.List) and isinstance(targets[0], ast.Name)
            own = {_OWN_LIST} if is_list and len(targets) == 1 else set()
            self._bind(targets, node.value, self._page.held_by(node.value) | own)

    visit_AnnAssign = visit_NamedExpr = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.visit(ast.Name(_root(node.target), ast.Load()))
        self.generic_visit(node)
        self.effect.changes.add(_root(node.target))

    def visit_For(self, node: ast.For) -> None:
        self._loop(node.target, node.iter)
        for statement in node.body + node.orelse:
            self.visit(statement)

    def visit_If(self, node: ast.If | ast.While | ast.Try | ast.Match) -> None:
        bound = set(self.effect.binds)
        for _, branch in ast.iter_fields(node):
            for child in branch if isinstance(branch, list) else [branch]:
                self.visit(child)
            self.effect.may_bind |= self.effect.binds - bound
            self.effect.binds = set(bound)

    visit_While = visit_Try = visit_Match = visit_If

    def visit_Expr(self, node: ast.Expr) -> None:
        self.generic_visit(node)
        if isinstance(node.value, ast.Call) and isinstance(node.value.func, ast.Attribute):
            called = ast.unparse(node.value.func)
            owner, _, method = called.partition(".")
            if method in ("append", "extend") and _OWN_LIST in self._page.aliases.get(owner, ()):
                self.effect.extends.add(owner)
            # A block's figures end with it, and only pyplot's settings last.
            elif not re.match(r"plt\.(?!rc|style)", called):
                self.effect.changes |= self._owners(node.value.func)

    def visit_Call(self, node: ast.Call) -> None:
        self.generic_visit(node)
        called = ast.unparse(node.func)
        name, owner = called.rpartition(".")[2], _root(node.func)
        is_method = "." in called and not (owner in self._page.modules and "(" not in called)
        uses_global_seed = re.search(r"\brandom\.\w+$", called) and not _GENERATOR.fullmatch(name)
        if (is_method and _CHANGES_ITS_OWNER.fullmatch(name)) or uses_global_seed:
            self.effect.changes |= self._owners(node.func)
        changed = {0} if _CHANGES_ITS_ARGUMENT.fullmatch(name) else set[int | str]()
        changed |= self._page.changed_arguments.get(name, set())
        for key, argument in (*enumerate(node.args), *((k.arg, k.value) for k in node.keywords)):
            self.effect.changes |= {_root(argument)} if key in changed else set()
        self.effect.changes |= {_FILES} if _WRITES.fullmatch(name) else set()
        self.effect.changes |= {_ALWAYS} if name == "set_config" else set()
        self.effect.reads |= {_FILES} if _READS.fullmatch(name) else set()

    def visit_ListComp(self, node: Any) -> None:
        bound = set(self.effect.binds)
        for loop in node.generators:
            self._loop(loop.target, loop.iter)
        self.generic_visit(node)
        self.effect.binds = bound

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_FunctionDef(self, node: Any) -> None:
        """Its body runs where its name is used; a lambda's is taken to run at once."""
        arguments = ast.walk(node.args) if hasattr(node, "args") else ()
        parameters = [argument.arg for argument in arguments if isinstance(argument, ast.arg)]
        page, inner = self._page, _Scope(self._page, parameters)
        outer = page.aliases, page.calls
        page.aliases = page.aliases | {name: set() for name in parameters}
        page.calls = dict(page.calls)
        for name, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    (inner if name == "body" else self).visit(child)
        results = [x.value for x in ast.walk(node) if isinstance(x, ast.Return) and x.value]
        returned = _reach(set[str]().union(*map(page.held_by, results)), page.aliases)
        changes = _reach(inner.effect.changes, page.aliases) | inner.effect.extends
        page.aliases, page.calls = outer

        shared = {name for x in ast.walk(node) if isinstance(x, ast.Global) for name in x.names}
        local = (inner.effect.binds | inner.effect.may_bind) - shared
        call = Effect(inner.effect.reads - local, changes=changes - local | shared)
        if self._is_nested or not isinstance(node, ast.FunctionDef):
            self.effect.reads |= call.reads - self.effect.binds
        if not isinstance(node, ast.Lambda):
            self.effect.binds.add(node.name)
            page.calls[node.name] = call
            changed = [(n, name) for n, name in enumerate(parameters) if name in changes]
            page.changed_arguments[node.name] = {key for pair in changed for key in pair}
            passes_on = {_ARGUMENTS} if returned & set(parameters) else set()
            page.returned[node.name] = returned - local | passes_on

    visit_AsyncFunctionDef = visit_ClassDef = visit_Lambda = visit_FunctionDef

    def _bind(self, targets: Sequence[ast.expr], value: ast.expr, held: set[str]) -> None:
        self.visit(value)
        page = self._page
        for target in targets:
            self.visit(target)
            for name in _names(target, ast.Store):
                page.aliases[name] = held - page.modules
                page.calls[name] = Effect(reads=_names(value) & page.calls.keys() & held)
                called = ast.unparse(value.func) if isinstance(value, ast.Call) else ""
                if _GENERATOR.fullmatch(called.rpartition(".")[2]):
                    self.generators.add(name)

    def _loop(self, target: ast.expr, items: ast.expr) -> None:
        for variable, source in _columns(target, items):
            called = {_root(x.func) for x in ast.walk(source) if isinstance(x, ast.Call)}
            methods = {_root(x) for x in ast.walk(source) if isinstance(x, ast.Attribute)}
            self._bind([variable], source, _names(source) - (called - methods))

    def _owners(self, method: ast.expr) -> set[str]:
        """In `make(a).fit`, whatever `make` returns; in `a.get(b).fit`, some part of `a`."""
        root = _root(method)
        is_made = ast.unparse(method).startswith(f"{root}(")
        return self._page.held_by(method) | (set() if is_made else {root})


def _columns(target: ast.expr, items: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    """Each of a loop's variables with where its values come from, as far as that is plain."""
    variables = target.elts if isinstance(target, ast.Tuple) else []
    sources: list[ast.expr] = []
    if isinstance(items, ast.Call) and ast.unparse(items.func) == "zip":
        sources = items.args
    elif isinstance(items, ast.List | ast.Tuple):
        rows = [row.elts if isinstance(row, ast.Tuple) else [] for row in items.elts]
        sources = [ast.List(list(column), ast.Load()) for column in zip(*rows, strict=False)]
    is_starred = any(isinstance(x, ast.Starred) for x in (*ast.walk(target), *ast.walk(items)))
    if is_starred or not variables or len(variables) != len(sources):
        return [(target, items)]
    return list(zip(variables, sources, strict=True))


def _root(node: ast.AST) -> str:
    """`a` in a.b[0].c()."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _names(node: ast.AST, use: type = ast.Load) -> set[str]:
    return {x.id for x in ast.walk(node) if isinstance(x, ast.Name) and isinstance(x.ctx, use)}


def _reach(names: set[str], edges: Mapping[str, set[str]]) -> set[str]:
    reached, queue = set(names), list(names)
    for name in queue:
        new = edges.get(name, set()) - reached
        reached |= new
        queue += new
    return reached - {""}
