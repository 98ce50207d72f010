import PlatterCore

/// The result of `work`, run on a stack that is deep enough for any scene within the limits.
package func onDeepStack<Value>(_ work: @escaping () throws(Failure) -> Value) throws(Failure)
  -> Value
{
  var result: Value?
  try DeepStack.run(megabytes: 16) { () throws(Failure) in result = try work() }
  guard let result else { throw Failure("out of memory") }
  return result
}
