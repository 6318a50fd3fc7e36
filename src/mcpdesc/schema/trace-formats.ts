const traceParent = /^(?!ff)[\da-f]{2}-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}(?:$|(?<!^00.*)-)/;
const traceStateMember = /^(?:[a-z\d][a-z\d_*/@-]{0,255}=[ -+\--<>-~]{1,256})?$/;
const baggageMember = /^[\w!#$%&'*+.^`|~-]+[ \t]*=[ \t]*[!#-+\--:<-[\]-~]*[ \t]*(?:;.*)?$/;

/** The header values of W3C Trace Context and W3C Baggage. */
export const traceFormats = {
  traceparent: traceParent,
  tracestate: (text: string) => isValidList(traceStateMember, 32, text),
  baggage: (text: string) => isValidList(baggageMember, 180, text),
};

function isValidList(syntax: RegExp, maxCount: number, text: string): boolean {
  const members = text.split(',');
  return members.length <= maxCount && members.every((member) => syntax.test(member.trim()));
}
