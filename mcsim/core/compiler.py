"""How numba compiles rules: all at once for each entry, with plainer loops and indexing than its own.

This leans on numba's internals, which is why pyproject.toml caps its version.
"""

from types import SimpleNamespace
from typing import Any

from numba.core import cgutils, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_machinery import register_pass
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering
from numba.np.arrayobj import load_item, make_array


class _Unbuilt(JITCodeLibrary):
    """A rule's code, kept raw. numba would optimise and assemble each rule anew with all that it calls."""

    codegen = SimpleNamespace(set_env=lambda *_: None)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """The rule with private copies of all that it calls, which LLVM is then free to merge."""
        module, needed = self._final_module.clone(), list(dict.fromkeys(self._linking_libraries))
        own = {function.name for function in module.functions if not function.is_declaration}
        for library in needed:
            module.link_in(JITCodeLibrary._get_module_for_linking(library), preserve=True)
            if isinstance(library, _Unbuilt):
                needed += [one for one in dict.fromkeys(library._linking_libraries) if one not in needed]
        for function in module.functions:
            if not function.is_declaration:
                function.linkage = "linkonce_odr" if function.name in own else "internal"
        return module


class _Lower(Lower):
    def lower_expr(self, resty: Any, expr: Any) -> Any:
        """A range steps and compares. numba would count down, in a way that hides the loop from LLVM."""
        if expr.op != "iternext" or not isinstance(self.typeof(expr.value.name), types.RangeIteratorType):
            return super().lower_expr(resty, expr)
        context, builder = self.context, self.builder
        span = context.make_helper(builder, self.typeof(expr.value.name), self.loadvar(expr.value.name))
        at, falling = builder.load(span.iter), cgutils.is_neg_int(builder, span.step)
        builder.store(builder.add(at, span.step, flags=["nsw"]), span.iter)
        within = builder.select(falling, *(builder.icmp_signed(test, at, span.stop) for test in "><"))
        return cgutils.make_anonymous_struct(builder, [at, within])

    def lower_getitem(self, resty: Any, expr: Any, value: Any, index: Any, signature: Any) -> Any:
        """One unsigned comparison checks both bounds, where numba would first wrap a negative index round."""
        (array, kind), context, builder = signature.args, self.context, self.builder
        is_row = isinstance(array, types.NestedArray) and array.ndim == 1
        if not (is_row and isinstance(kind, types.Integer)):
            return super().lower_getitem(resty, expr, value, index, signature)
        at = context.cast(builder, self.loadvar(index.name), self.typeof(index.name), types.intp)
        with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", at, at.type(array.shape[0]))):
            self.return_exception(IndexError, ("index is out of bounds",))
        first = make_array(array)(context, builder, self.loadvar(value.name)).data
        item = load_item(context, builder, array, builder.gep(first, [at], inbounds=True))
        return context.cast(builder, item, signature.return_type, resty)


@register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(NativeLowering):
    _name = "mcsim_lowering"
    lowering_class = _Lower

    def run_pass(self, state: Any) -> bool:
        state.library = _Unbuilt(state.targetctx.codegen(), state.func_id.func_qualname)
        return super().run_pass(state)


class RuleCompiler(Compiler):
    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [(_Lowering if one is NativeLowering else one, why) for one, why in pipeline.passes]
        pipeline.finalize()
        return [pipeline]
