/** Copies the cells of `count` spans, `stride` bytes apart, to `to` with `separator` between them. Gives the bytes written. */
export function joinCells(text: usize, spans: usize, stride: usize, count: i32, separator: i32, to: usize): i32 {
  let end = to;
  for (let i = 0; i < count; i++) {
    const span = spans + usize(i) * stride;
    const start = text + load<u32>(span);
    const length = usize(load<u32>(span, 4) - load<u32>(span));
    for (let at: usize = 0; at < length; at += 16) v128.store(end + at, v128.load(start + at));
    end += length;
    store<u8>(end++, separator);
  }
  return i32(end - to) - 1;
}
